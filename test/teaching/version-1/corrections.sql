PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE corrections (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    created TEXT NOT NULL,
    command_id TEXT NOT NULL,
    speaker TEXT NOT NULL,
    approved INTEGER NOT NULL,
    teaching TEXT NOT NULL
);
INSERT INTO "corrections" VALUES(1,'2026-12-25T15:27:55+00:00','c0','',1,'version: 1
frames:
- name: Baking
  action: bake
  new: true
  roles:
  - Food
  - Plate
utterances: |
  - {bake}(Baking:bake) [the ^cake for Zoë](Food) [on the tray](Plate)
');
INSERT INTO "corrections" VALUES(2,'2026-12-25T15:27:55+00:00','c1','',1,'version: 1
frames:
- name: Baking
  action: bake
  new: true
  roles:
  - Food
utterances: |
  - don''t {warm}(not Baking:bake) [it](Food) {up}(+)
');
INSERT INTO "corrections" VALUES(3,'2026-12-25T15:27:55+00:00','','kim',0,'version: 1
frames:
- name: Baking
  action: bake
  new: true
  roles:
  - Food
utterances: |
  - {roast}(Baking:bake) [the nuts](Food)
');
INSERT INTO "corrections" VALUES(4,'2026-12-25T15:27:55+00:00','','',1,'version: 1
utterances: |
  - {flip}(Closure:open) [it](Container_portal) after you {go}(early Motion) [home](Goal)
');
INSERT INTO "corrections" VALUES(5,'2026-12-25T15:27:55+00:00','','',1,'version: 1
utterances: |
  - {find}(Locating) and follow [Kim](Sought_entity)
  + find and {follow}(Cotheme:follow) [Kim](Cotheme)
');
INSERT INTO "corrections" VALUES(6,'2026-12-25T15:27:55+00:00','','',1,'version: 1
utterances: |
  - {take}(Taking) [it](Theme) {along}(+)
');
INSERT INTO "corrections" VALUES(7,'2026-12-25T15:27:55+00:00','','',1,'version: 1
utterances: |
  - not_a_command: room \#3 is\u00a0\[shut\]
');
INSERT INTO "corrections" VALUES(8,'2026-12-25T15:27:55+00:00','','',1,'version: 1
utterances: |
  - unsupported: go home later
');
INSERT INTO "corrections" VALUES(9,'2026-12-25T15:27:55+00:00','','',1,'version: 1
utterances: |
  - unsupported: {juggle}(Unknown_task) the oranges
');
INSERT INTO "corrections" VALUES(10,'2026-12-25T15:27:55+00:00','','',1,'version: 1
utterances: |
  - not_a_command: the floor is lava
');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('corrections',11);
COMMIT;
