"""Subscribes to every speech source, and finds ROS4HRI's voices in the graph as they come and go."""

import re
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from std_msgs.msg import Header

from ...semantics.errors import FrameParserError
from ...semantics.utterance import Utterance
from .sources import ANY_VOICE, Source
from .topic_reader import TopicReader

_VOICE_SEARCH_SECONDS = 0.2
_PUBLISHER_CHECK_SECONDS = 1.0


class SpeechInputs:
    """Calls `on_wake` when `drain` may have something."""

    def __init__(
        self,
        node: Node,
        sources: Sequence[Source],
        on_wake: Callable[[], None],
    ) -> None:
        self._node, self._on_wake = node, on_wake
        self._heard: list[Utterance] = []
        self._patterns = [(self._pattern(source.topic), source) for source in sources if ANY_VOICE in source.topic]
        self._fixed: list[TopicReader] = []
        # Each source that names its topic in full, and the topics on which it is heard.
        self._topics: list[tuple[Source, list[str]]] = []
        self._voices: dict[str, TopicReader] = {}
        period = _VOICE_SEARCH_SECONDS if self._patterns else _PUBLISHER_CHECK_SECONDS
        self._timer = node.create_timer(period, self._follow_graph, clock=Clock(clock_type=ClockType.STEADY_TIME))
        try:
            for source in sources:
                if ANY_VOICE not in source.topic:
                    self._fixed.append(self._listen(source, source.topic))
                    if self._fixed[-1].topic in (reader.topic for reader in self._fixed[:-1]):
                        raise FrameParserError(f"sources names the topic {self._fixed[-1].topic} twice")
                    self._topics.append((source, [self._fixed[-1].topic]))
            for source, topics in self._topics:
                if source.usual_topic:
                    topics.append(node.resolve_topic_name(source.usual_topic))
                    if topics[-1] not in (reader.topic for reader in self._fixed):
                        self._fixed.append(self._listen(source, source.usual_topic))
        except Exception:
            self.close()
            raise

    @property
    def readers(self) -> list[TopicReader]:
        """One for each topic that is heard now."""
        return [*self._fixed, *self._voices.values()]

    def unheard(self) -> list[str]:
        """A warning for each source that nothing publishes. Voices come and go, so their lack is none."""
        return [
            f"nothing publishes {' or '.join(dict.fromkeys(topics))}" + (f" ({source.advice})" if source.advice else "")
            for source, topics in self._topics
            if not any(map(self._node.count_publishers, topics))
        ]

    def drain(self) -> list[Utterance]:
        """All that has arrived, on every topic, in the order in which it reached the middleware."""
        for reader in self.readers:
            reader.drain()
        heard, self._heard = self._heard, []
        return sorted(heard, key=attrgetter("arrived"))

    def close(self) -> None:
        """Unsubscribe."""
        self._node.destroy_timer(self._timer)
        for reader in self.readers:
            reader.close()

    def _pattern(self, topic: str) -> re.Pattern[str]:
        absolute = topic if topic.startswith("/") else f"{self._node.get_namespace().rstrip('/')}/{topic}"
        return re.compile("([^/]+)".join(map(re.escape, absolute.split(ANY_VOICE))))

    def _listen(self, source: Source, topic: str) -> TopicReader:
        def hear(message: Any, arrived: float) -> None:
            if utterance := source.utterance(message):
                utterance.source, utterance.speaker, utterance.arrived = reader.topic, speaker, arrived
                utterance.header = utterance.header or Header(stamp=self._node.get_clock().now().to_msg())
                self._heard.append(utterance)

        reader = TopicReader(self._node, source.message_type, topic, hear, self._on_wake)
        matches = (pattern.fullmatch(reader.topic) for pattern, _ in self._patterns)
        speaker = next((match[1] for match in matches if match), "")
        return reader

    def _follow_graph(self) -> None:
        for reader in self._fixed:
            reader.check_publishers()
        for topic, reader in list(self._voices.items()):
            if not reader.check_publishers():
                reader.drain()
                self._voices.pop(topic).close()
        if self._patterns:
            self._find_voices()
        self._on_wake()

    def _find_voices(self) -> None:
        heard = {reader.topic for reader in self.readers}
        for topic, _ in self._node.get_topic_names_and_types():
            source = next((source for pattern, source in self._patterns if pattern.fullmatch(topic)), None)
            if source and topic not in heard and self._node.count_publishers(topic):
                self._voices[topic] = self._listen(source, topic)
