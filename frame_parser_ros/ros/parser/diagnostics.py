"""The parser node's report on `/diagnostics`."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from ...dialogue.admission import DUPLICATES, MUTED, UNADDRESSED
from ...dialogue.backlog import DROPPED
from ...semantics.command import NOT_A_COMMAND, OK, REFUSED, STALE, SUPERSEDED, UNCERTAIN, UNSUPPORTED
from ...semantics.text import loggable

# Plans that a form could not hold.
UNWRITTEN = "unwritten"
# The robot's own sentences, heard back.
ECHOES = "echoes"
_TROUBLES = (DROPPED, STALE, "errors", UNWRITTEN)
_COUNTS = ("received", "answered", OK, UNCERTAIN, UNSUPPORTED, NOT_A_COMMAND, REFUSED, SUPERSEDED, ECHOES, *_TROUBLES)
_IGNORED = (DUPLICATES, MUTED, UNADDRESSED)
_LATENCIES_KEPT = 1000
# A warning about lost commands stays for this many reports, so that someone may see it.
_WARNING_REPORTS = 10


class Diagnostics:
    """Counts since the process started, and the latest latencies in seconds."""

    def __init__(self, node: Node) -> None:
        self.counts: Counter[str] = Counter()
        self.latencies: deque[float] = deque(maxlen=_LATENCIES_KEPT)
        self._node = node
        self._respawn: dict[str, str] = {}
        self._respawn_warnings = 0
        self._earlier: deque[Counter[str]] = deque([Counter()], maxlen=_WARNING_REPORTS)
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)

    def note_respawn(self, lost: str, restored: str) -> None:
        """Report from now on that this process took another's place."""
        self._respawn, self._respawn_warnings = {"lost": lost, "restored": restored}, _WARNING_REPORTS

    def publish(self, state: str, facts: Mapping[str, object], warnings: Sequence[str], error: str) -> None:
        """One status, named after the node."""
        recent = self.counts - self._earlier[0]
        self._earlier.append(self.counts.copy())
        if not self._publisher.get_subscription_count():
            return
        warnings = [*warnings, *(f"{recent[name]} {name} lately" for name in _TROUBLES if recent[name])]
        if self._respawn_warnings:  # counted in reports that somebody got
            self._respawn_warnings -= 1
            warnings.append(f"respawned, and lost {self._respawn['lost']}")
        values = {
            "state": state,
            **facts,
            **self._respawn,
            **{name: self.counts[name] for name in (*_COUNTS, *_IGNORED)},
        }
        if ordered := sorted(self.latencies):
            values["latency_median_ms"] = f"{1000 * ordered[len(ordered) // 2]:.2f}"
            values["latency_p99_ms"] = f"{1000 * ordered[len(ordered) * 99 // 100]:.2f}"
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if error else DiagnosticStatus.WARN if warnings else DiagnosticStatus.OK,
            name=self._node.get_fully_qualified_name(),
            message=loggable(error or "; ".join(warnings) or state),
            hardware_id="none",
            values=[KeyValue(key=key, value=loggable(str(value))) for key, value in values.items()],
        )
        report = DiagnosticArray(status=[status])
        report.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(report)
