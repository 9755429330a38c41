# The charming voice: easy and courteous. Each line means what its key means in plain.yml.
no did: ["No, I didn't.", "No, I assure you."]
no was: ["No, I wasn't.", "No, I assure you."]
no have: ["No, never.", "No, I can't say I have."]
no nobody: ["No, not a soul.", "No, nobody."]
no crime: ["No, of course not.", "No, I certainly did not.", "Good heavens, no."]
innocent: ["No. I'm sorry to disappoint you, but it wasn't me.", "No, you have the wrong person."]
did not: ["But I didn't.", "I didn't. Someone has misled you."]
was not: ["But I wasn't.", "I wasn't. Someone has misled you."]
never happened:
  - "I'd tell you if there were anything to tell. It didn't happen."
  - "It never happened, I'm afraid."
not mine:
  - "I didn't see it, so I'd only be guessing."
  - "I can only speak for what I saw, I'm afraid."
strange name:
  - "I don't believe I've had the pleasure."
  - "The name means nothing to me, I'm afraid."
strange name?: ["No, I don't believe I've had the pleasure.", "No, the name means nothing to me."]
ask them: ["I'm afraid I don't know.", "I really couldn't say. I can't speak for {him}."]
crime: ["Only what your colleagues have told me."]
confirm alone: ["Nobody, I'm afraid. I was on my own, so you'll have to take my word for it."]
confirm alone no:
  - "No, I'm afraid not. If I'd known I would need a witness, I'd have had company."
  - "No, you'll have to take my word for it."
doubt lead: ["I know how it sounds.", "It does sound odd, I grant you."]
doubt:
  - "I know how it sounds. If I were making it up, I'd have come up with something better."
  - "It does look odd, I grant you, but that's how it was."
  - "I think you're making rather a lot of it."
doubt.caught:
  - "I haven't given you much reason to trust me, I know. But that's how it was."
  - "It looks bad, I grant you. It isn't what you think."
doubt.confessed:
  - "I've told you the worst. Why would I dress up the rest?"
  - "I've no reason left to make things up."
doubt length:
  - "It's a long time, I know. I've never been one to hurry."
  - "The time just slipped by."
why_not: ["It simply didn't occur to me.", "With hindsight, perhaps I should have."]
why_not.confessed:
  - "I've asked myself that. I suppose I was too proud."
  - "I wasn't thinking clearly. I could only see one way out."
explain:
  - "I wish I could make it clearer, but I've told you what happened."
  - "I can only tell you how it was."
explain.confessed: ["I think I've explained all that I can."]
why_lie:
  - "I haven't lied to you. I may have skipped the dull parts."
  - "Lied is a strong word. I've answered what you asked."
why_lie.caught:
  - "Because I knew how it would look, and I was right, wasn't I?"
  - "I thought the simpler version would save us both some trouble. It was foolish."
why_lie.confessed:
  - "I thought I could talk my way out of it. I usually can."
  - "Because the truth was so much worse."
which_is_it:
  - "I don't see the contradiction, I'm afraid. It's as I told you."
  - "I think you'll find I've said the same all along."
which_is_it.caught:
  - "The later version. I'm not proud of the first."
  - "What I've just told you. The other wasn't true."
still_story: ["I wouldn't change a word.", "I'm happy to stand by it."]
still_story.caught:
  - "With the correction I've made, I stand by it."
  - "I've put right what needed it. The rest stands."
summary right: ["Yes, exactly so.", "Yes, you have it perfectly."]
quoted: ["Yes, I did say that.", "Yes, and I meant it."]
misquoted: ["If I said that, I put it badly.", "Forgive me, that isn't what I meant."]
misquoted.caught: ["If I said that, I shouldn't have."]
anything_else: ["No, I think you've had everything.", "No, nothing springs to mind."]
anything_else.confessed: ["No, you've had all of it now.", "No, you've had the worst of me."]
bait: ["I can't imagine why.", "I'd be astonished, but do look."]
bait.confessed: ["I expect so, yes."]
bluff:
  - "Then I'd love to see it, because it can't be right."
  - "Somebody has made a mistake, I'm afraid. May I see?"
bluff.confessed: ["Perhaps so. Show me, and I'll tell you."]
consent.confessed: ["Yes, of course. I can hardly refuse you now."]
consent:
  - "By all means, so long as it's done properly."
  - "I'd like a word with a lawyer first, but I don't see why not."
remark: ["If you say so.", "Do go on.", "And what do you make of that?"]
remark own: ["That's right. Does it matter?", "Quite so."]
remark.confessed: ["I know.", "I can't argue with that."]
opinion: ["I've never given it much thought, to be honest.", "I'm easy either way."]
opinion person:
  - "I've nothing against {him}. I get on with most people."
  - "I've no complaint about {him}."
theory:
  - "I haven't a notion. I was rather hoping you'd tell me."
  - "I wish I knew. I'd only be guessing."
  - "I really couldn't say. That's more your line than mine."
theory ask_how:
  - "I haven't a notion how. I was rather hoping you'd tell me."
  - "I wish I knew. I'd only be guessing."
  - "I really couldn't say. That's more your line than mine."
culprit:
  - "I wish I knew. I'd hate to point a finger at the wrong person."
  - "I haven't the faintest idea."
culprit.confessed: ["We both know that it was me."]
regret: ["I'm sorry it happened, naturally, but I've nothing on my conscience."]
regret.caught: ["I'm sorry I wasn't frank with you from the start."]
regret.confessed:
  - "More than I can say. It was a shabby thing to do."
  - "I wish I'd never thought of it."
feeling: ["Perfectly cheerful, until all this.", "Well enough, until I was brought in here."]
feeling.confessed: ["Wretched, if you want to know. I've hardly slept."]
sight?: ["No, I can't say I noticed.", "No, I'm afraid not."]
unusual?: ["No, nothing that caught my eye.", "No, it all seemed perfectly ordinary."]
certainty?: ["As sure as I am of anything.", "Quite sure."]
only told:
  - "I only know what your colleagues have told me."
  - "You know far more about that than I do."
strange thing:
  - "I don't know anything about that, I'm afraid."
  - "I'm afraid I don't know what you mean."
no more:
  - "That's all there is to it, I'm afraid."
  - "I wish I had more to tell you."
  - "There's really no more to it."
no idea: ["I haven't the faintest idea.", "I wish I could tell you.", "I really don't know."]
unsure: ["I couldn't swear to it either way.", "Not that I know of."]
not really: ["No, not really.", "No, I wouldn't say so."]
not recalled: ["No, not that I recall.", "No, I don't believe so."]
unconfirmed: ["I wouldn't put it quite like that.", "Those are your words, not mine."]
unconfirmed.confessed: ["I can hardly argue with that."]
no ask_why: ["I couldn't give you a particular reason, I'm afraid."]
no ask_why.confessed: ["It seemed a good idea at the time. So much for my judgement."]
no ask_what.confessed: ["I couldn't tell you exactly, I'm afraid."]
no ask_what: ["I couldn't tell you offhand, I'm afraid.", "I really couldn't say exactly."]
no ask_when: ["I couldn't tell you exactly when, I'm afraid."]
no ask_when.confessed: ["I couldn't give you the hour. I had rather a lot on my mind."]
ask person: ["Forgive me, who do you mean?", "Who are we talking about?"]
ask again:
  - "Forgive me, what are you asking?"
  - "I don't quite follow. Could you put it another way?"
