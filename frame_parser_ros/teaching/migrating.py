"""Carries what an earlier model was taught, and the robot's corrections, over to the shipped model."""

from collections.abc import Callable
from dataclasses import replace

from ..model.folder import Model, find_model
from ..model.store import DEFAULT_MODEL, ModelStore
from ..semantics.errors import ModelError
from .corrections import CorrectionStore
from .options import RetrainOptions, check_libraries
from .syllabus import lessons_of
from .verdict import Verdict


def migrate(
    old: Model, old_path: str, store: ModelStore, options: RetrainOptions, tell: Callable[[str, float], None]
) -> Verdict:
    """Teach the shipped model and activate the result. The old model stays in the history, for a rollback."""
    shipped = Model.load(find_model(DEFAULT_MODEL, old.language.code))
    if not shipped.shape.trees:
        raise ModelError(f"the default model {shipped.id} gives no plans either: unset FRAME_PARSER_MODEL")
    lessons = [*lessons_of(old), *CorrectionStore(store.folder, old.language).approved()]
    with store.exclusive():
        if not lessons:
            store.point_to([DEFAULT_MODEL, *filter(None, dict.fromkeys([old_path, *store.history()]))])
            return Verdict(notes=(f"{old.id} was taught nothing, so the shipped model takes its place as it is.",))
        check_libraries()
        from .retrain import retrain

        # FrameNet's verbs for the taught frames carry over even where FrameNet is no longer at hand.
        verbs = old.provenance.get("taught_verbs", {})
        start, folder = (
            replace(shipped, provenance={**shipped.provenance, "taught_verbs": verbs}),
            store.vacant_folder(),
        )
        if (verdict := retrain(start, lessons, folder, options, tell)).passed:
            Model.load(folder)
            store.activate(folder, old_path)
    return verdict
