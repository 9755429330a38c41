# The precise voice: formal and exact. Each line means what its key means in plain.yml.
no did: ["No.", "No, I did not."]
no was: ["No.", "No, I was not."]
no have: ["No, I have not.", "No, never."]
no nobody: ["No, nobody.", "No, no one."]
no crime: ["No, I did not.", "No. I deny that entirely.", "No, certainly not."]
innocent: ["No. I had no part in it.", "No. You are mistaken."]
did not: ["I did not.", "I did not. You have been misinformed."]
was not: ["I was not.", "I was not. You have been misinformed."]
never happened:
  - "I cannot describe something that did not happen."
  - "As I have said, it did not happen."
not mine: ["I do not know. I did not see it.", "I do not know. I was not there to see it."]
strange name: ["I do not know that name.", "I know nobody of that name."]
strange name?: ["No, I do not know that name.", "No, I know nobody of that name."]
ask them: ["I do not know. I cannot speak for {him}.", "That I do not know."]
crime: ["Only what I have been told by the police."]
confirm alone: ["Nobody. I was alone, so you have only my word."]
confirm alone no: ["No. I was alone, so you have only my word.", "No, I was by myself."]
doubt lead: ["It may seem unlikely, but it is so.", "I appreciate how it sounds."]
doubt:
  - "It may seem unlikely, but that is what happened."
  - "You are drawing more from it than the facts allow."
  - "I cannot help how it appears."
doubt.caught:
  - "I was inaccurate before. I am not being inaccurate now."
  - "I accept that it looks bad. It does not follow that you are right."
doubt.confessed:
  - "I have admitted the worst. I have no reason to misstate the rest."
  - "That is how it was. I have nothing to add."
doubt length: ["It is a long time, I agree. I was in no hurry.", "That is how long it took."]
why_not: ["It did not occur to me.", "I saw no need at the time."]
why_not.confessed:
  - "I could see no other course at the time."
  - "I have asked myself that, and I have no good answer."
explain:
  - "I have told you what happened. I cannot account for more than that."
  - "I have no further explanation."
explain.confessed: ["I have given you the explanation. There is no other."]
why_lie:
  - "I have not lied. If you think so, tell me which statement you mean."
  - "I have answered what I was asked, and I have not lied."
why_lie.caught:
  - "I knew how it would appear. It was an error of judgement."
  - "I thought that you would draw the wrong conclusion."
why_lie.confessed:
  - "I was afraid of the consequences."
  - "I hoped that it would never be discovered."
which_is_it: ["I see no contradiction. It is as I told you.", "I have altered nothing."]
which_is_it.caught:
  - "The later statement is correct. The earlier one was not."
  - "What I have told you now is correct. I withdraw the other."
still_story: ["I stand by my statement.", "I have nothing to amend."]
still_story.caught:
  - "I stand by it, as corrected."
  - "I have made my correction, and I have no other."
summary right: ["Yes, that is correct.", "Yes, that is accurate."]
quoted: ["Yes, that is what I said.", "Yes, and it is correct."]
misquoted: ["That is not what I meant.", "If I said that, I expressed it badly."]
misquoted.caught: ["If I said that, it was incorrect."]
anything_else: ["No, I have nothing to add.", "No, I believe that is everything."]
anything_else.confessed: ["No, that is everything.", "No, I have nothing to add."]
bait: ["I know of no reason why.", "I should be very surprised. You are welcome to check."]
bait.confessed: ["Very probably, yes."]
bluff:
  - "That cannot be correct. Please show it to me."
  - "Then there has been an error. I should like to see it."
bluff.confessed: ["That may be so. Please show it to me."]
consent.confessed: ["Yes. I have no reason to refuse now."]
consent:
  - "I have no objection, provided that it is done properly."
  - "I should like to take advice first."
remark: ["I see.", "What is your question?", "Please go on."]
remark own: ["That is correct.", "Yes, that is so."]
remark.confessed: ["I am aware of that.", "I do not dispute it."]
opinion: ["I have not formed a view.", "I have no strong opinion."]
opinion person: ["I have no complaint against {him}.", "I have no strong opinion of {him}."]
theory:
  - "I do not know, and I would rather not speculate."
  - "I cannot say. I have too few of the facts."
  - "Anything I said would be a guess."
theory ask_how:
  - "I do not know how, and I would rather not speculate."
  - "I cannot say. I have too few of the facts."
  - "Anything I said would be a guess."
culprit: ["I do not know, and it would be wrong to guess.", "I have no evidence against anyone."]
culprit.confessed: ["I did it, as I have told you."]
regret: ["I am sorry that it happened. I have nothing to reproach myself with."]
regret.caught: ["I regret that my first account was not accurate."]
regret.confessed:
  - "I regret it deeply. I knew that it was wrong."
  - "I wish very much that I had not done it."
feeling: ["Much as usual, until all this."]
feeling.confessed: ["Ashamed. I have slept very little."]
sight?: ["No, not that I noticed.", "No, I observed nothing of the kind."]
unusual?: ["No, I noticed nothing out of the ordinary.", "No, nothing struck me at the time."]
certainty?: ["I am quite sure.", "I would not have said it otherwise."]
only told: ["I know only what I have been told.", "You are better informed about that than I am."]
strange thing: ["I know nothing about that.", "I do not know what you are referring to."]
no more:
  - "There is nothing more to it."
  - "That is all that I can tell you."
  - "I have nothing to add to that."
no idea: ["I do not know.", "I cannot tell you.", "I do not know, and I would rather not guess."]
unsure: ["I cannot say for certain.", "Not to my knowledge."]
not really: ["No, not really.", "No, I would not say so."]
not recalled: ["No, not that I recall.", "No, I do not believe so."]
unconfirmed: ["I would not put it in that way.", "Those are your words, not mine."]
unconfirmed.confessed: ["I do not dispute that."]
no ask_why: ["I cannot give you a particular reason."]
no ask_why.confessed: ["It seemed to make sense at the time. I was mistaken."]
no ask_what.confessed: ["I cannot tell you exactly."]
no ask_what: ["I cannot tell you exactly.", "I could not say, offhand."]
no ask_when: ["I cannot tell you exactly when."]
no ask_when.confessed: ["I did not note the time. I had other things on my mind."]
ask person: ["To whom are you referring?", "Whom do you mean?"]
ask again: ["I do not follow. Please put it another way.", "What exactly are you asking?"]
