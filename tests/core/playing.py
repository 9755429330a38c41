"""What the tests of whole interviews share."""

import json
import re
from functools import cache
from pathlib import Path

from suspect_core import Interview, load_case
from suspect_core.case.persona import Voice
from suspect_core.resources.shipped import shipped as shipped_data
from suspect_core.state.variants import variant_for

STORIES = Path(__file__).parents[2] / "stories"
SHIPPED = sorted(path.stem for path in STORIES.glob("*.yml"))
STORY_SLOTS = ("covers", "ledger", "inquiry")
ALIBI = "Where were you on August 5th at 4:15 am?"


@cache
def shipped(name):
    """The boathouse is pinned to one truth, whatever the seed. `whole` has them all."""
    return variant_for(whole(name), 0, "margaret") if name == "boathouse" else whole(name)


@cache
def whole(name):
    return load_case(STORIES / f"{name}.yml")


def start(name="painting", *said, **settings):
    interview = Interview(shipped(name), **settings)
    for words in said:
        interview.say(words)
    return interview


def reloaded(interview):
    return Interview.load(json.loads(json.dumps(interview.save())))


def verdict(reply):
    """True for a yes in the first sentence, False for a no, and otherwise None."""
    word = re.search(r"\b(yes|no)\b", re.split(r"[.!?] ", reply.text.lower())[0])
    return word[1] == "yes" if word else None


def held(interview):
    return [item.id for item in interview.view().evidence]


def moment(event):
    middle = event.span.begin + event.span.length / 2
    return middle.replace(second=0, microsecond=0)


def when(time):
    return f"on {time:%B} {time.day} at {time.hour % 12 or 12}:{time:%M %p}"


def called(case, key):
    return re.sub(r"^my ", "your ", case.entities[key].speech)


def deed(case, event):
    return f"{event.action} {called(case, event.themes[0])}"


def sources(reply):
    """What he answered from."""
    return [step.source for step in reply.record.steps if step.reply]


def progress(interview):
    """All that can be won or lost, and none of the talk."""
    saved = interview.save()
    return [saved["game"]["suspect"], saved["game"]["outcome"], *map(saved.get, STORY_SLOTS)]


def confessed():
    """The painting case, once he has confessed the theft."""
    interview = start(all_evidence=True)
    for item in ("street-camera", "fingerprints", "cutters"):
        interview.present(item)
    return interview


def stock_lines(key):
    """In any voice."""
    voices = (shipped_data(f"dialogue/lines/{voice.value}.yml") for voice in Voice)
    return {line for lines in voices for line in lines.get(key, ())}
