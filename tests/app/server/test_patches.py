"""If one of these fails after an upgrade of Rasa, read that code again before you update it."""

import hashlib
import inspect
from operator import attrgetter

import pytest
import rasa.core.agent

# What suspect_app/server/patches.py replaces, calls or stands in for, as it is in Rasa 3.6.21.
INTERNALS = {
    "core.actions.action.RemoteAction": "dc8df00f7d7119aa",
    "core.agent.Agent": "eac9ac8651998400",
    "core.processor": "f42dfbf26e2ffcb6",
}


def fingerprint(name):
    return hashlib.sha256(inspect.getsource(attrgetter(name)(rasa)).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", INTERNALS)
def test_the_internals_that_we_patch_have_not_changed(name):
    assert fingerprint(name) == INTERNALS[name]
