# What Alexa is told to expect. Amazon takes a custom slot's values as examples and not as a
# closed list, so these only tune its ear: any words reach the suspect.

# Ways to start a case, beginning with those that name none.
case_samples:
  - new case
  - new game
  - start a new case
  - choose a case
  - list the cases
  - open the case {case}
  - open case {case}
  - start the case {case}
  - play the case {case}
  - open the {case} case
  - start the {case} case
  - play the {case} case

# Said as they stand. They vary in length, because Alexa tends to cut a slot to its values' lengths.
general:
  - hello
  - "yes"
  - "no"
  - why
  - who with
  - thank you
  - goodbye
  - debrief
  - my games
  - resume
  - resume game two
  - what happened next
  - what do you do for a living
  - where were you last night
  - what did you do on tuesday morning
  - where were you at half past four in the morning
  - who were you with between six and eight that evening
  - how long did you stay there
  - tell me everything that you did from the time you got up until you went to bed
  - if you were at home all evening then why did somebody see you in town at a quarter to nine
  - walk me through that day from the beginning
  - and what about the day before
  - i think that you are lying to me
  - you said earlier that you were alone
  - you have the right to remain silent
  - what evidence do i have
  - read my notebook
  - check claim three
  - compare three and seven
  - i never said that it was a knife
  - give me a hint
  - let them go

# Said of each name in the cases, by its kind.
person:
  - who is {name}
  - when did you last see {name}
  - did {name} give you anything
place:
  - were you at {name}
  - why did you go to {name}
thing:
  - tell me about {name}
  - where did you get {name}
suspect:
  - charge {name}
  - i charge {name} with doing it with a hammer because of the money
  - bring in {name}
  - "{name} says that you left at ten"
evidence:
  - show {name}
