import random
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from suspect_core.affect.appraisal import Stimulus, feel
from suspect_core.affect.colour import SHORT_SENTENCE, colour
from suspect_core.affect.speaker import Line, Speaker, Tone, wordings
from suspect_core.affect.temper import at_rest
from suspect_core.case.persona import Stressor, Voice, stock_personas
from suspect_core.case.talk import Gesture
from suspect_core.english.sentences import sentences, spelt_out, words
from suspect_core.moves.move import Act

PERSONAS = stock_personas()
each_persona = pytest.mark.parametrize("persona", PERSONAS.values(), ids=PERSONAS)
ANSWERS = [
    "Yes.",
    "No, I wasn't. I was at home.",
    "Yes, I did. I met Dr. Mill on May 3rd at 4:30 am.",
    "Anna Mill.",
    "I don't know.",
]
MISLEADING = re.compile(
    r"\b(yes|yeah|no|nope|not|never|nobody|nothing|none|cannot|alone|home|noon|midnight|"
    r"morning|afternoon|evening|night|yesterday)\b|n't|\d",
    re.IGNORECASE,
)


def played(persona, answers, causes=(), heard="Well?", seed=0):
    temper, chance = at_rest(persona), random.Random(seed)
    for answer in answers:
        temper = feel(temper, persona, heard, [chance.choice(causes)] if causes else [])
        text, temper = colour(answer, Act.ANSWER, heard, Speaker(persona, temper, seed))
        yield text


def stormy(persona):
    answers = random.Random(0).choices(ANSWERS, k=300)
    return zip(answers, played(persona, answers, [*Gesture, *Stimulus]), strict=True)


def essence(text):
    return words(" ".join(map(spelt_out, sentences(text))))


@each_persona
def test_the_answer_stays_whole_and_its_yes_or_no_stays_first(persona):
    for answer, said in stormy(persona):
        rest = iter(essence(said))
        assert all(word in rest for word in essence(answer))
        verdicts = [
            [w for w in words(sentences(t)[0]) if w in ("yes", "no")] for t in (answer, said)
        ]
        assert verdicts[0] == verdicts[1]


@each_persona
def test_no_long_sentence_comes_twice_in_a_row(persona):
    said = [text for _, text in stormy(persona)] + list(played(persona, ANSWERS[2:3] * 20))
    long = ([s for s in sentences(text) if len(words(s)) > SHORT_SENTENCE] for text in said)
    for one, other in pairwise(long):
        assert not set(one) & set(other)
        assert len(set(other)) == len(other)


def test_nothing_that_is_put_round_an_answer_could_pass_for_part_of_it():
    added = []
    for persona in PERSONAS.values():
        voice = wordings(persona.voice)
        added += [text for each in voice.manners.values() for text in each.leads]
        added += [text for lines in voice.stressors.values() for text in lines]
        added += [*voice.lines[Line.AGAIN], *voice.lines[Line.AS_SAID]]
        added += persona.pet_subject.remarks if persona.pet_subject else ()
    assert [text for text in added if MISLEADING.search(text)] == []


@pytest.mark.parametrize("voice", Voice)
def test_every_voice_has_every_line_and_words_for_every_stressor(voice):
    assert all(len(wordings(voice).lines[line]) > 1 for line in Line)
    assert set(wordings(voice).stressors) == {stressor.value for stressor in Stressor}


def numbered(count):
    return [f"I was in room {number}." for number in range(count)]


def test_the_plain_persona_adds_nothing_while_he_is_calm():
    assert list(played(PERSONAS["plain"], numbered(40))) == numbered(40)


def test_treatment_changes_his_wording():
    def leads(gesture):
        said = played(PERSONAS["hostile"], numbered(60), [gesture])
        return {text.partition(" I was")[0] for text in list(said)[10:] if ", I was" in text}

    manners = wordings(Voice.HOSTILE).manners
    assert leads(Gesture.EMPATHY) == set(manners[Tone.WARM].leads)
    assert leads(Gesture.THREAT) == set(manners[Tone.TENSE].leads)


def test_a_word_of_his_pet_subject_sets_him_off():
    persona = PERSONAS["precise"]
    (said,) = played(persona, ["I was at home."], heard="Was it a steam locomotive?")
    assert any(said.endswith(remark) for remark in persona.pet_subject.remarks)


def test_he_asks_for_a_lawyer_aloud_and_once():
    said = played(PERSONAS["hostile"], numbered(10), [Gesture.THREAT])
    assert [turn for turn, text in enumerate(said, 1) if "lawyer" in text] == [4]


@pytest.mark.parametrize(
    ("casual", "formal"),
    [
        ("No, I didn't.", "No, I did not."),
        ("Don't ask, I'm sure it's Anna's.", "Do not ask, I am sure it's Anna's."),
        ("Didn't you know?", "Didn't you know?"),
    ],
)
def test_a_formal_voice_spells_out_contractions(casual, formal):
    assert spelt_out(casual) == formal


def test_a_concession_is_repeated_without_its_preamble():
    persona = PERSONAS["charming"]
    (said,) = played(persona, [f"{wordings(persona.voice).lines[Line.CAUGHT][0]} I was there."])
    assert sentences(said)[0].endswith("I was there.")


OWN = replace(PERSONAS["plain"], address=("Inspector",), phrases=("bless you.",), entrance="Well?")


def test_a_writers_habits_of_speech_come_now_and_then_and_never_twice_running():
    said = list(played(OWN, numbered(100)))
    forms = {re.sub(r"\d+", "9", text) for text in said}
    assert forms == {
        "I was in room 9.",
        "Bless you, I was in room 9.",
        "I was in room 9, Inspector.",
    }
    marked = [turn for turn, text in enumerate(said) if "," in text]
    assert min(later - turn for turn, later in pairwise(marked)) > 3


def test_no_turn_of_phrase_comes_before_a_yes_or_a_no():
    answers = ["Yes, I was.", "No."] * 40
    assert [words(text)[0] for text in played(OWN, answers)] == ["yes", "no"] * 40


def test_he_enters_with_the_writers_line():
    assert Speaker(OWN, at_rest(OWN), 0).line(Line.OPENING) == "Well?"
