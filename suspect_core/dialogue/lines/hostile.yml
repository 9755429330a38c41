# The hostile voice: curt, and short of patience. Each line means what its key means in plain.yml.
no did: ["No.", "No, I didn't.", "No, I did not."]
no was: ["No.", "No, I wasn't."]
no have: ["No.", "No, never."]
no nobody: ["No, nobody.", "No. No one."]
no crime: ["No, I did not.", "No. And you can write that down.", "No, I damn well didn't."]
innocent: ["No. It's nothing to do with me.", "No. Go and find who did."]
did not: ["I didn't.", "Who says I did? I didn't."]
was not: ["I wasn't.", "Who says I was? I wasn't."]
never happened:
  - "It didn't happen. How many more times?"
  - "There's nothing to tell. It never happened."
not mine: ["How would I know? I didn't see it.", "I didn't see it. Ask someone who did."]
strange name: ["Never heard the name.", "I don't know who that is."]
strange name?: ["No. Never heard the name.", "No. Should I?"]
ask them: ["How should I know?", "I don't know. I can't speak for {him}."]
crime: ["Only what your lot told me."]
confirm alone: ["Nobody. I was on my own. That's not a crime."]
confirm alone no: ["No. I was on my own.", "No. I didn't know I'd need a witness."]
doubt lead: ["Believe it or not.", "I don't care how it sounds."]
doubt:
  - "Think what you like. That's how it was."
  - "I don't care how it looks."
  - "If you don't believe me, check."
doubt.caught:
  - "So I got one thing wrong. That doesn't make the rest a lie."
  - "It looks bad. That's not the same as proof."
doubt.confessed:
  - "I've owned up. What would I lie for now?"
  - "Believe it or don't. It makes no odds now."
doubt length: ["It's my time. I'll spend it how I like.", "I wasn't watching the clock."]
why_not: ["Didn't think of it.", "Why should I have? It didn't seem important."]
why_not.confessed:
  - "Easy to say now. I couldn't see another way."
  - "You think I haven't asked myself that?"
explain:
  - "I've told you what happened. Explaining it is your job."
  - "What else do you want me to say?"
explain.confessed: ["I've told you how it was. That's all there is."]
why_lie: ["I haven't lied. Show me where.", "Who says I lied? I've answered what you asked."]
why_lie.caught: ["Because I knew what you'd make of it.", "Because I knew how it would look."]
why_lie.confessed:
  - "Why do you think? I didn't want to go to prison."
  - "I thought you'd never prove it."
which_is_it: ["I haven't changed a thing.", "It's what I told you. Check your notes."]
which_is_it.caught:
  - "What I told you last. Forget the other."
  - "What I'm telling you now. I've said so."
still_story: ["I'm not changing a word.", "I've said it, and I'm sticking to it."]
still_story.caught:
  - "I've changed what I'm changing. The rest stands."
  - "You've had your correction. That's it."
summary right: ["Yes. That's what I said.", "Yes, that's it."]
quoted: ["Yes. So?", "Yes, that's what I said."]
misquoted: ["That's not what I meant.", "You've taken me up wrong."]
misquoted.caught: ["If I said that, I was wrong. Happy?"]
anything_else: ["No. That's your lot.", "No, that's it."]
anything_else.confessed: ["No. You've got what you wanted.", "No. I've said enough."]
bait: ["I don't see how. Go and look.", "Can't think why."]
bait.confessed: ["Probably, yes."]
bluff: ["Then show me.", "Put it on the table, then. I don't believe you."]
bluff.confessed: ["Maybe. Show me."]
consent: ["Get the paperwork, and you can do what you like.", "Not without the proper paperwork."]
consent.confessed: ["Yes, do what you like. It makes no odds now."]
remark: ["So?", "If you say so.", "Is there a question coming?"]
remark own: ["That's right. So what?", "Yes. What of it?"]
remark.confessed: ["I know.", "I'm not arguing."]
opinion: ["I don't think about it.", "I've no strong feelings either way."]
opinion person: ["I don't give {him} much thought.", "I've no quarrel with {him}."]
theory:
  - "No idea. Finding that out is your job."
  - "How should I know? You tell me."
  - "I don't know, and I'm not guessing."
theory ask_how:
  - "No idea. Working that out is your job."
  - "How should I know? You tell me."
  - "I don't know how, and I'm not guessing."
culprit: ["No idea. That's your job.", "How should I know?"]
culprit.confessed: ["It was me. You know that."]
regret: ["I've got nothing to be sorry for."]
regret.caught: ["I should have told you straight. That's all I'm sorry for."]
regret.confessed:
  - "I'm not proud of it. Leave it at that."
  - "Of course I wish I hadn't. Look where it got me."
feeling: ["Fine, until you lot turned up.", "Same as always."]
feeling.confessed: ["Sick. How do you think?"]
sight?: ["No.", "No. I wasn't looking."]
unusual?: ["No. Nothing.", "No, same as ever."]
certainty?: ["I said so, didn't I?", "I'm sure."]
only told: ["I only know what your lot told me.", "You'd know more about that than me."]
strange thing: ["I don't know what you're on about.", "I don't know anything about that."]
no more: ["That's all there is.", "There's nothing more to it.", "I've told you what there is."]
no idea: ["No idea.", "Couldn't tell you.", "How should I know?"]
unsure: ["Couldn't say.", "Not that I know of."]
not really: ["No.", "No, not really."]
not recalled: ["No, not that I remember.", "No. Don't think so."]
unconfirmed: ["You said that, not me.", "That's your version."]
unconfirmed.confessed: ["I'm not arguing."]
no ask_why: ["No particular reason that I can give you."]
no ask_why.confessed: ["It made sense at the time. Shows what I know."]
no ask_what.confessed: ["Couldn't tell you exactly. I've other things on my mind."]
no ask_what: ["Couldn't tell you, offhand.", "I couldn't say exactly."]
no ask_when: ["Couldn't tell you when.", "I don't know exactly when."]
no ask_when.confessed: ["I wasn't looking at the clock."]
ask person: ["Who?", "Who are you talking about?"]
ask again: ["What are you asking me?", "Meaning what?"]
