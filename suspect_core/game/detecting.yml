# What he says when two statements, or his own words, are put to him. All suspects have the same.

# He gives a lie up
apart:
  - "{name} and I weren't together. We agreed to say that we were."
  - "I wasn't with {name}. We made that up between us."
not there: I wasn't {where}.
noted: I wasn't {where} {time}.
no story:
  - I'd rather not say where I was.
  - Where I was is my own affair.

# Both cannot be true, and he keeps to his own
stands:
  - Then {name} is wrong. I've told you how it was.
  - I can't help what {name} says. I stand by every word of mine.

# Both can be true
agrees:
  - Yes, that's how it was. I say the same.
  - Yes, quite so. {name} and I are telling you the same thing.
other time:
  - That was {theirs}. I was speaking of what happened {own}, so both are true.
unrelated:
  - That may well be. It's about something else, and I've said nothing against it.
  - I've no quarrel with that. One thing has nothing to do with the other.
undisputed:
  - That may well be. I've never said otherwise.
  - If {name} says so, I've no reason to doubt it.
taken back:
  - "{name} is right. What I told you before wasn't true."
one story:
  - I said both, and both are true. They don't get in each other's way.
item fits:
  - That says nothing against what I told you.
  - I don't see what that has to do with what I told you.
# He had not been asked yet
echo:
  - "Yes, that's right. {answer}"
  - "That's how I remember it too. {answer}"
never said:
  - I'd want to hear that from {name}.
  - I can't answer for what {name} may have told you. You've had my account.
let stand:
  - If {name} says so, I won't argue. Not now.

# A slip that is none
you said:
  - If I said that at all, I had it from you.
  - I don't think I said that. You're the one who's brought it up.
no slip:
  - I've told you nothing but what everyone here knows.
  - You're making something out of nothing. I've only said what anyone might.
