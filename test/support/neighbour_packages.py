"""Stand-ins for optional message packages, with the upstream names and fields."""

import message_packages

_INTENT_CONSTANTS = {
    **{
        name: f"__intent_{name.lower()}__"
        for name in ("MOVE_TO", "GUIDE", "GRAB_OBJECT", "BRING_OBJECT", "PLACE_OBJECT", "SAY", "STOP_ACTIVITY")
    },
    "UNKNOWN_AGENT": "__unknown_agent__",
    "MODALITY_SPEECH": "speech",
}
MESSAGES = {
    "hri_msgs/LiveSpeech": [
        "std_msgs/Header header",
        "string incremental",
        "string final",
        "float64 confidence",
        "string locale",
    ],
    "bond/Status": [
        "std_msgs/Header header",
        "string id",
        "string instance_id",
        "bool active",
        "float32 heartbeat_timeout",
        "float32 heartbeat_period",
    ],
    "whisper_msgs/Transcription": ["string text", "float32 audio_time", "float32 transcription_time"],
    "speech_recognition_msgs/SpeechRecognitionCandidates": ["string[] transcript", "float32[] confidence"],
    "hri_actions_msgs/Intent": [
        *(f'string {name}="{value}"' for name, value in _INTENT_CONSTANTS.items()),
        *(f"string {name}" for name in ("intent", "data", "source", "modality")),
        "uint8 priority",
        "float32 confidence",
    ],
}


def build_and_load(cache):
    """See `message_packages.build_and_load`."""
    packages = {}
    for name, lines in MESSAGES.items():
        package, message = name.split("/")
        packages[package] = {f"msg/{message}.msg": lines}
    return message_packages.build_and_load(cache, packages, ["std_msgs"])
