# pddl_names.py says what each key means.
keywords: >
  define domain problem object either and or not imply exists forall when at over start end all number increase decrease
  assign minimize maximize preference always sometime within duration true false undefined
plain_relations: in on at near through
containing_relations: in on at
non_spatial_relations: with wearing of
