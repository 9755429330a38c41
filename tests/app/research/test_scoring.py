import pytest

from suspect_app.research.labelled import Label
from suspect_app.research.scoring import faults


@pytest.mark.parametrize(
    ("wanted", "right", "wrong"),
    [
        ({"has": (("sell", "sold"), ("boat",))}, "I SOLD two boats.", "I sold it."),
        ({"has": (("no",),)}, "No.", "I know."),
        ({"has": (("n't",),)}, "I didn’t.", "I did."),
        ({"lacks": ("mill",)}, "At the sawmill.", "At the mill."),
        ({"yes_no": "yes"}, "Yes, with no help.", "I did. Yes."),
        ({"yes_no": "no"}, "Well, no.", "I have no idea."),
        ({"day": 5}, "On August 5th.", "On August 15th at 5 pm."),
        ({"day": 5}, "On 5 August.", "At 5:30."),
        ({"clock": ("16:30",)}, "At 4:30 pm.", "At 4:30 am."),
        ({"clock": ("04:00",)}, "From 4 to 5 am.", "I had 4 of them."),
        ({"clock": ("04:00",)}, "At 4 am.", "At 4:30 am."),
        ({"clock": ("12:00",)}, "At noon.", "In the afternoon."),
        ({"clock": ("00:00",)}, "At midnight.", "At 12:00 pm."),
        ({"has": (("home",),)}, "At home.", "At home. " + "And then more. " * 50),
    ],
)
def test_a_label_passes_the_right_reply_and_fails_the_wrong_one(wanted, right, wrong):
    label = Label("A question?", **wanted)
    assert faults(label, right, "answer") == ()
    assert len(faults(label, wrong, "answer")) == 1
