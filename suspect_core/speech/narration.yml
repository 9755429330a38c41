# All that the game says in its own voice.

# Opening and changing seats
rules: >-
  Ask anything, in your own words. You have {checks}: say "check that" after a claim that you
  doubt. Show an item by naming it, best once the suspect has given an account that it breaks.
  Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge
  you can say how, why and on what evidence.
rules for several: >-
  To question another suspect, say "bring in {name}". If two stories differ, tell one suspect what
  the other said.
enters: '{name} sits down. "{words}"'
witness enters: '{name} sits down, as a witness and not a suspect. "{words}"'
witness words: I'll help if I can. What would you like to know?
comes back: '{name} is brought back in.'
here already: '{name} is in the room already.'
no such suspect: That is nobody you can call in or charge. You have {names}.
over: The interview is over. Start a case to play again.

# Evidence
evidence: 'You hold:'
no evidence: You hold no evidence yet. Have a claim checked to find some.
not held: That is not among your evidence. {held}
which item: Which item? Say "show" and its name or number. {held}
gained: 'New evidence. {item}'

# Checks
notebook: 'Your notebook:'
no claims: Your notebook is empty. Ask a question first, and the answer can be checked.
note: '{id}. {who}{text}{marks}'
older notes: The {count} before these can still be checked by number.
which claim: 'Which claim? Say "check" and its number:'
no such claim: There is no such claim in your notebook. Say "notebook" to read it.
withdrawn: Claim {id} has been taken back, so there is nothing to check. Try the new story.
checked before: Claim {id} has been checked, and nothing was found against it.
vouched: >-
  Claim {id} rests on the word of {names}, so your officers can do nothing with it, and no check is
  spent. Ask each of them the same small questions, and see if the answers agree.
no checks: You have no checks left. Use what you hold, then charge someone or let them go.
checks: You have {checks} left.
found: |-
  Your officers check claim {id}, "{claim}", and something turns up.
  {item}
  You have {checks} left.
nothing found: |-
  Your officers check claim {id}, "{claim}", and find nothing new against it.
  You have {checks} left.
suspects: You can question {names}. {present} is in the room.
only suspect: '{present} is your only suspect.'

# Comparing
which pair: 'Which two? Say "compare 3 and 7" for two claims, or "compare claim 3 and item 1".'
no such entry: 'You have no such claim or item. Say "notebook" or "list the evidence".'
compared withdrawn: Claim {id} has been taken back, so there is nothing to set against it.
stands off: They cannot both be right. You have not put it to {name} yet.
both stand: They cannot both be right, but each keeps to it. One of them may be mistaken.

# Hints
hint particular: 'Two who were really together will agree on small things. Try: "{words}"'
hint compare: 'These cannot both be true: {claim} Try: "{words}"'
hint draw out: 'Let {name} talk, and listen for what nobody has been told. Try: "{words}"'
hint catch: '{name} knew something that nobody has been told. Try: "{words}"'
hint close: 'Ask about it first, or {name} will have a way out. Try: "{words}"'
hint refute: '{name} may know whether that excuse is true. Try: "{words}"'
catch words: 'I never mentioned any {word}.'
draw out words: ['What do you think happened?', 'Who do you think did it?']
hard particular: Two who were really together will agree on small things.
hard compare: Two of the claims in your notebook cannot both be true.
hard draw out: Let the suspects talk about the crime, and listen closely.
hard catch: Someone has said more than they could have known.
hard close: Think how the suspect would explain what you hold, and ask about that first.
hard refute: Someone else may know whether an excuse is true.
hint ask: 'Get an account on record, and then test it. Try: "{words}"'
hint ask first: 'Evidence works best after the suspect has committed to a story. Try: "{words}"'
hint witness: '{name} may have seen something. Try: "{words}"'
hint knows: '{name} may know something that bears on this. Try: "{words}"'
hint show: 'You hold something that needs explaining. Try: "{words}"'
hint check: 'This is worth doubting: "{claim}" Try: "{words}"'
hint switch: 'There is more to learn from someone else. Try: "{words}"'
hint charge: You have all that you are going to get. It is time to charge someone or let them go.
hint enough: You have enough for a charge, but there is more of the truth to find.
hard ask: There is a time that you have not asked about closely enough.
hard ask first: Get the story on record before you use what you hold.
hard witness: A suspect can be a witness too. Ask what was seen of the others.
hard knows: To show what someone knew, ask the others what they told whom.
hard show: You hold something that needs explaining.
hard check: One of the claims in your notebook would not survive a check.
hard switch: There is more to learn from someone else.

# Endings
say it plainly: >-
  That would end the case. If you mean it, say "I charge you" or "I let you go".
waits outside: >-
  {name} may wait outside, but the case is still open. Bring in or charge another suspect, or say
  "release everyone" to close it.
charged: 'You charge {name}. "{words}"'
released: 'You let {name} go. "{words}"'
all released: You let everyone go.
convicted: The case against {name} holds, and the verdict is guilty. You win.
unproven: >-
  You were right about {name}, but you have not proved who did what, and the case is thrown out.
  You lose.
unproven intent: >-
  You were right about {name}, but the deed was never denied, and you have not proved what {name}
  knew. The case is thrown out. You lose.
knowingly: That was done knowingly.
so many times: It was the last of {count} times.
wrongly_charged: '{name} did not do it, and the charge falls apart. You lose.'
wrongly_released: The culprit walks out of the door, and the case is never closed. You lose.
rightly_released: Nobody here did it, and you saw that. You win.
share: You uncovered {percent}% of the truth ({found} of {secrets}, and the graver count for more).

# Derived evidence
tip name: the anonymous tip
tip: A caller who gave no name says that {name} has something to hide about {day}.
sighting name: the sighting {where}
sighting: A witness saw {name} {where} {when}.
link name: the {day} link to {what}
link: Inquiries connect {name} with {what} on {day}.
report name: the {day} report on {what}
report: The police have established that {deed}. They cannot say who it was.
intent name: the message about {day}
intent: A message shows that {name} knew the whole truth when {deed}.
statement name: the statement about {when}
statement: A witness says that {deed}.
