# The words of a challenge, as stems.

# After a name, these report what that person has said.
reporting: >-
  say, tell, claim, insist, swear, reckon, admit, confess, remember, recall, maintain, state, mention,
  deny, disagree, contradict, story, version, account, statement, answer, see, spot

# These set two statements against each other, and name no point.
of a clash: >-
  according, different, differently, differ, otherwise, opposite, else, another, other, match, agree,
  same, thing, one, two, both, lie, liar, true, truth, right, wrong, funny, odd, strange, interesting,
  give, gave, hear, speak, ask, question, earlier, ago, minute, moment, quite, completely, well, yet,
  can, could, would, come, straight, add, square, never, nothing, like, way, mr, mrs, miss

# These speak of any account of where he was.
of giving up: given it up, gave it up, given you up, come clean, came clean, owned up, has cracked
of confessing: admit, confess
of being apart: with you, made it up, made that up
of an alibi: together, alibi, alone, own, apart, invent, false, fake, cover, break, drop, crack, elsewhere, whereabouts, room

# These tell him that he knows too much, and name no point.
of a slip: >-
  never, nobody, anyone, anybody, anything, one, know, mention, release, public, secret, detail,
  information, keep, back, hold, withhold, only, killer, murderer, culprit, thief, police, officer, could,
  would, can, unless, hear, come, learn, slip, interesting, funny, odd, strange, wait, word, thing,
  kill, die, death, cause, murder, weapon, method, way, body, happen, use, yet, ever, exactly, fact

# Beside a word of the slip, these ask how he came by it.
of knowing: know, mention, say, tell, hear, learn, mean

# These tell him what else he might have done.
of reproach: could not you have, should not you have, you should have, you could have just
