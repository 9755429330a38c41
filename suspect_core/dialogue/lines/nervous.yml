# The nervous voice: anxious to be believed. Each line means what its key means in plain.yml.
no did: ["No, I didn't.", "No. No, I didn't.", "No, honestly."]
no was: ["No, I wasn't.", "No, I wasn't, honestly."]
no have: ["No, never.", "No, I haven't, honestly."]
no nobody: ["No, nobody.", "No, nobody at all."]
no crime:
  - "No! I wouldn't do that."
  - "No, I didn't, I swear."
  - "No. Please, you have to believe me."
innocent: ["No, it wasn't me. It really wasn't.", "No! I had nothing to do with it."]
did not: ["But I didn't.", "I didn't. Did somebody say I did?"]
was not: ["But I wasn't.", "I wasn't. Did somebody say I was?"]
never happened:
  - "But it didn't happen. I don't know what else to say."
  - "I can't tell you, because it never happened."
not mine: ["I don't know. I didn't see, sorry.", "I didn't see it, so I can't really say."]
strange name: ["I don't know who that is. Should I?", "Sorry, I don't know that name."]
strange name?: ["No, I don't know that name. Sorry.", "No, I don't know who that is."]
ask them: ["I don't know, sorry.", "I don't really know. I can't speak for {him}."]
crime: ["Only what the officers told me."]
confirm alone: ["Nobody. I was by myself. That's bad, isn't it?"]
confirm alone no:
  - "No, I was by myself. That's bad, isn't it?"
  - "No, there was only me. I'm sorry."
doubt lead: ["I know it sounds strange.", "It's true, honestly."]
doubt:
  - "I know it sounds bad, but it's true."
  - "That's how it was, honestly. I don't know how to make you believe me."
  - "I can't help how it looks. I wish I could."
doubt.caught:
  - "I know I didn't tell it right before, but this is true."
  - "I know how it looks now. It isn't what you think, really."
doubt.confessed:
  - "I've told you the worst of it. I wouldn't lie now."
  - "It's true. I've nothing left to hide it for."
doubt length:
  - "I know it's a long time. I just didn't notice it going."
  - "Is it that long? I lost track."
why_not:
  - "I didn't think. I should have, shouldn't I?"
  - "I don't know. It didn't come into my head."
why_not.confessed: ["I don't know. I wasn't thinking straight.", "I keep asking myself that."]
explain:
  - "I can't explain it. I've told you what happened."
  - "I don't know what else to say. I'm sorry."
explain.confessed: ["I've told you how it was. I can't explain it any better."]
why_lie:
  - "I haven't lied! If I left something out, I didn't mean to."
  - "I haven't, honestly. Did I get something wrong?"
why_lie.caught:
  - "I was scared. I thought you'd blame me."
  - "I panicked, and then I didn't know how to take it back."
why_lie.confessed:
  - "I was so frightened of what would happen."
  - "I kept hoping it would all go away."
which_is_it:
  - "Did I say two different things? I didn't mean to. It's as I told you."
  - "It's like I said. I haven't changed it."
which_is_it.caught:
  - "What I'm telling you now. I'm sorry, I should have said it to start with."
  - "What I told you after. That's the true one."
still_story:
  - "It's what happened. I can't tell it any other way."
  - "I don't want to change anything."
still_story.caught:
  - "I've put right what I got wrong. The rest is true, honestly."
  - "There's nothing else to change, I promise."
summary right: ["Yes, that's right.", "Yes, that's it. That's how it was."]
quoted: ["Yes, I did say that. Was it wrong?", "Yes, that's what I said."]
misquoted: ["Did I say that? It's not what I meant.", "That's not what I meant, sorry."]
misquoted.caught: ["If I said that, I'm sorry. It was wrong."]
anything_else: ["No, I don't think so.", "No, I can't think of anything. Sorry."]
anything_else.confessed:
  - "No, that's everything. I'm so sorry."
  - "No, that's all of it. I just wish I could take it back."
bait:
  - "I can't think why. There shouldn't be anything."
  - "I don't see how there could be anything like that."
bait.confessed: ["I suppose so, yes."]
bluff: ["But that can't be right. Can I see it?", "That must be a mistake. It has to be."]
bluff.confessed: ["Maybe. I don't know. Can I see it?"]
consent: ["I suppose so, if you need to.", "If it would help. Do I have to sign something?"]
consent.confessed: ["Yes. Yes, whatever you need."]
remark: ["Oh. Right.", "Is that important?", "I suppose so."]
remark own: ["Yes, that's right. Is that bad?", "That's right, yes."]
remark.confessed: ["I know.", "I know. I'm sorry."]
opinion: ["I don't know, really. I've never thought about it.", "I don't mind either way."]
opinion person:
  - "I've got nothing against {him}."
  - "I wouldn't want to say anything bad about {him}."
theory:
  - "I don't know. I keep thinking about it, and I just don't know."
  - "I really don't know. I wish I did."
  - "I've no idea. Do you know yet?"
theory ask_how:
  - "I don't know how. I keep thinking about it."
  - "I really don't know. I wish I did."
  - "I can't think how. Do you know yet?"
culprit:
  - "I don't know. I wouldn't want to get anyone into trouble."
  - "I keep thinking about it, and I don't know."
culprit.confessed: ["It was me. You know it was."]
regret: ["I feel awful that it happened. But it wasn't my doing."]
regret.caught: ["I wish I'd told you properly the first time."]
regret.confessed:
  - "I'd give anything to take it back."
  - "I'm so sorry. I think about it all the time."
feeling: ["All right, I think. It's all this that's upset me.", "I was all right before all this."]
feeling.confessed: ["Sick. I can't stop shaking."]
sight?: ["No, not that I noticed. Sorry.", "No, I don't think so. I didn't notice."]
unusual?: ["No, I don't think so. Nothing I noticed.", "No, it all seemed normal."]
certainty?: ["I think so. I mean, I'm sure.", "I'm as sure as I can be."]
only told: ["I only know what I've been told.", "I don't really know. Only what the officers said."]
strange thing: ["I don't know anything about that. Sorry.", "Sorry, I don't know what that is."]
no more:
  - "That's all, really."
  - "I can't think of any more. Sorry."
  - "There isn't any more to it, honestly."
no idea: ["I don't know. Sorry.", "I really don't know.", "I'm not sure. I wish I knew."]
unsure: ["I'm not sure, sorry.", "I don't think so, but I don't really know."]
not really: ["No, not really.", "No, I don't think so."]
not recalled: ["No, I don't think so.", "No, not that I can remember."]
unconfirmed: ["I wouldn't say that, exactly.", "That's not really how I'd put it."]
unconfirmed.confessed: ["I can't argue with that, can I?"]
no ask_why: ["I don't really know why. Sorry."]
no ask_why.confessed: ["It seemed to make sense at the time. It was stupid."]
no ask_what.confessed: ["I'm not sure. I can't think straight just now."]
no ask_what: ["I couldn't tell you exactly. Sorry.", "I'm not sure, offhand."]
no ask_when: ["I'm not sure when. Sorry.", "I don't know exactly when."]
no ask_when.confessed: ["I don't know what time. I was in such a state."]
ask person: ["Sorry, who do you mean?", "Who, sorry?"]
ask again: ["Sorry, I don't understand. Could you say it another way?", "Sorry, what do you mean?"]
