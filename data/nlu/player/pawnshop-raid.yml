version: "3.1"
nlu:
- intent: accuse
  examples: |
    - You were one of the two, Jace.
    - You were in on this robbery from the start.
- intent: acknowledge
  examples: |
    - Word gets around, does it, okay.
    - Sure, whatever you say.
    - There we go.
    - yeah i thought youd say that
    - The dentist, okay.
    - Okay, deep breath.
    - a clerical error, mm
    - Very wise.
    - Well, that's honest at least.
- intent: anything_else
  examples: |
    - Anything else you want to get off your chest while I'm in a good mood?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Go on then, what does [this Dave]{"entity":"phrase","role":"subject"} [look like]{"entity":"phrase","role":"verb"}?
- intent: ask_account
  examples: |
    - Right, give me [Monday]{"entity":"phrase","role":"time"} again, the real one this time.
- intent: ask_amount
  examples: |
    - What was [your cut]{"entity":"phrase","role":"subject"} supposed to be?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much [debt]{"entity":"phrase","role":"asked"} are you in?
- intent: ask_choice
  metadata: {topic: accomplice}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [ask]{"entity":"phrase","role":"verb"} you, or did you [offer]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  examples: |
    - how many [trays]{"entity":"phrase","role":"asked"}, roughly
    - How many [watches]{"entity":"phrase","role":"asked"} were in [the safe]{"entity":"phrase","role":"place"} [that morning]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  examples: |
    - Which of you was [carrying]{"entity":"phrase","role":"verb"} [the gun]{"entity":"phrase","role":"object"}?
    - Who [hit]{"entity":"phrase","role":"verb"} [Mr Rosenthal]{"entity":"phrase","role":"object"}?
    - Who [calls]{"entity":"phrase","role":"verb"} you [that]{"entity":"phrase","role":"object"}, outside the family?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Besides [the owner]{"entity":"phrase","role":"excluded"}, who [knows]{"entity":"phrase","role":"verb"} when [the time lock]{"entity":"phrase","role":"subject"} [releases]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - So who was [the man in the other helmet]{"entity":"phrase","role":"object"}?
    - Who [helped]{"entity":"phrase","role":"verb"} you fill in [the form]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who can [back]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} up?
- intent: ask_doing
  examples: |
    - and what did you [do]{"entity":"phrase","role":"verb"} with [the rest of the morning]{"entity":"phrase","role":"time"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you [worked]{"entity":"phrase","role":"verb"} for [Mr Rosenthal]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far is [that]{"entity":"phrase","role":"subject"} from [your flat]{"entity":"phrase","role":"place"}
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How did you [hurt]{"entity":"phrase","role":"verb"} [your wrist]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you two [know]{"entity":"phrase","role":"verb"} which ten minutes?
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - How has [trade]{"entity":"phrase","role":"subject"} been [this year]{"entity":"phrase","role":"time"}, really?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how did you [find out]{"entity":"phrase","role":"verb"} [the shop]{"entity":"phrase","role":"subject"} had been [done]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How do you [know]{"entity":"phrase","role":"verb"} [Connor]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - which way did you [come in]{"entity":"phrase","role":"verb"}, past the market or round the back
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How near were you to [the panic button]{"entity":"phrase","role":"object"}?
- intent: ask_more
  examples: |
    - Bit more detail than that, please.
    - keep talking
    - And then he said what? Go on.
    - Anything at all, however small.
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - What did you [grab]{"entity":"phrase","role":"verb"}, you personally?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What did [the shorter one]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} in [his left hand]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What [happened]{"entity":"phrase","role":"verb"} to [the Yamaha you had in the summer]{"entity":"phrase","role":"object"}?
    - What did you [do]{"entity":"phrase","role":"verb"} with [the clothes]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - Which [game]{"entity":"phrase","role":"asked"} were you [playing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what's [he]{"entity":"phrase","role":"subject"} like as a boss
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What would you want to [happen]{"entity":"phrase","role":"verb"} to [someone who did that to your grandad]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: relationship}
  examples: |
    - What is [she]{"entity":"phrase","role":"subject"} to you, exactly?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What did you [see]{"entity":"phrase","role":"verb"} on [it]{"entity":"phrase","role":"place"} before you erased it?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - What did you [hear]{"entity":"phrase","role":"verb"} [the taller one]{"entity":"phrase","role":"object"} say?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - Was it raining, do you remember, what sort of morning was it?
- intent: ask_when
  examples: |
    - When was the last time you [rode]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - When did [the subject]{"entity":"phrase","role":"subject"} [first]{"entity":"phrase","role":"pick"} [come up]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time did you eventually [get up]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - where did you [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [stitched]{"entity":"phrase","role":"verb"}
    - Where did you [meet up]{"entity":"phrase","role":"verb"} [beforehand]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - So the obvious question, where were you [at the time of the raid]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - And where's [all that gold]{"entity":"phrase","role":"subject"} [sitting]{"entity":"phrase","role":"verb"} [now]{"entity":"phrase","role":"time"}?
    - Do you know where [he]{"entity":"phrase","role":"subject"} [stashed]{"entity":"phrase","role":"verb"} [the watches]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did [he]{"entity":"phrase","role":"subject"} [get hold of]{"entity":"phrase","role":"verb"} [a shotgun]{"entity":"phrase","role":"object"}?
    - That's a nice bracelet, where's [it]{"entity":"phrase","role":"subject"} from?
- intent: ask_who
  examples: |
    - Who did you [sell]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Who do you think is [fencing]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} for him?
- intent: ask_who
  metadata: {topic: family}
  examples: |
    - Who were you [buying]{"entity":"phrase","role":"verb"} [a ring]{"entity":"phrase","role":"object"} for?
- intent: ask_who
  metadata: {topic: home}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} do you [live]{"entity":"phrase","role":"verb"} with at the moment?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - So why did you [swap]{"entity":"phrase","role":"verb"} [your shift]{"entity":"phrase","role":"object"} [that particular week]{"entity":"phrase","role":"time"}?
- intent: assert
  examples: |
    - So you [wouldn't]{"entity":"phrase","role":"negation"} [know]{"entity":"phrase","role":"verb"} [the layout]{"entity":"phrase","role":"object"} and you've [never]{"entity":"phrase","role":"negation"} [met]{"entity":"phrase","role":"verb"} [the old man]{"entity":"phrase","role":"object"}.
    - You [visited]{"entity":"phrase","role":"verb"} [the shop]{"entity":"phrase","role":"object"} [four days before]{"entity":"phrase","role":"time"} and you still [had]{"entity":"phrase","role":"verb"} [the bike]{"entity":"phrase","role":"object"}.
    - you [knew]{"entity":"phrase","role":"verb"} about [the raid]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} [the press]{"entity":"phrase","role":"anchor"} did
    - And you [left]{"entity":"phrase","role":"verb"} [your blood]{"entity":"phrase","role":"object"} on [the counter]{"entity":"phrase","role":"place"}.
    - You [told]{"entity":"phrase","role":"verb"} [Connor]{"entity":"phrase","role":"company"} about [the time lock]{"entity":"phrase","role":"object"} [in October]{"entity":"phrase","role":"time"}.
    - You [watched]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} draw the bolt, and you [erased]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [to keep her out of prison]{"entity":"phrase","role":"reason"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you were [counting]{"entity":"phrase","role":"verb"} [the cameras]{"entity":"phrase","role":"object"}, werent you
    - you [swapped]{"entity":"phrase","role":"verb"} [shifts]{"entity":"phrase","role":"object"}, [left]{"entity":"phrase","role":"verb"} [the inner door]{"entity":"phrase","role":"object"} on the latch and [sent]{"entity":"phrase","role":"verb"} [the signal]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: accomplice}
  examples: |
    - It was [the Saturday girl]{"entity":"phrase","role":"subject"} who [tipped]{"entity":"phrase","role":"verb"} you off, wasn't it?
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You've [known]{"entity":"phrase","role":"verb"} [since Monday]{"entity":"phrase","role":"time"} that [Priya]{"entity":"phrase","role":"subject"} was [involved]{"entity":"phrase","role":"quality"}, haven't you?
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - So you've [never]{"entity":"phrase","role":"negation"} [met]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} and the name means nothing.
- intent: bait
  examples: |
    - So [your console]{"entity":"phrase","role":"evidence"} would show you online [all morning]{"entity":"phrase","role":"time"}, if we had a look?
    - no reason your face would be on [his camera]{"entity":"phrase","role":"evidence"} [last thursday]{"entity":"phrase","role":"time"} then
    - Any chance [a speed camera]{"entity":"phrase","role":"evidence"} might disagree with you?
    - And I could scroll through [your phone]{"entity":"phrase","role":"evidence"} without coming across him?
    - if i turned it over would there be [a pledge number]{"entity":"phrase","role":"evidence"} scratched on the back
    - So when we recover [the bag]{"entity":"phrase","role":"evidence"}, there'll be forty in it?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - our technicians can usually get [deleted files]{"entity":"phrase","role":"evidence"} back, will they find anything
- intent: charge_talk
  examples: |
    - Nobody's charging you with anything today, Mr Rosenthal.
- intent: check_claim
  examples: |
    - Could someone check [that dental appointment]{"entity":"phrase","role":"object"}?
- intent: cite_evidence
  examples: |
    - Funny, because [this message to your cousin]{"entity":"phrase","role":"evidence"} mentions it [at 9.25]{"entity":"phrase","role":"time"}, before it was on any news.
    - This is [a picture from over the counter]{"entity":"phrase","role":"evidence"}, and that's you asking about a ring.
    - [The one on Dock Road]{"entity":"phrase","role":"evidence"} flashed you on it [a week ago]{"entity":"phrase","role":"time"}, visor up.
    - As it happens we had you on file, and [the blood on the glass]{"entity":"phrase","role":"evidence"} is yours.
    - He's not exactly hiding, here's [a photo he posted]{"entity":"phrase","role":"evidence"} from Marbella last night.
    - But on [the footage]{"entity":"phrase","role":"evidence"} you step back from [the glass]{"entity":"phrase","role":"source"} two seconds before the hammer comes out.
    - [His mother]{"entity":"phrase","role":"evidence"} has a picture of the two of you on her fridge.
    - Why does [his old handset]{"entity":"phrase","role":"evidence"} have a thumbs-up from you [at 9.08]{"entity":"phrase","role":"time"}?
    - We opened [the lock-up]{"entity":"phrase","role":"evidence"} an hour ago and found [twenty-two]{"entity":"phrase","role":"number"}, none of them a Rolex.
    - And [a dealer in Hatton Garden]{"entity":"phrase","role":"evidence"} bought those same six from you [in September]{"entity":"phrase","role":"time"}.
    - [The recorder's log]{"entity":"phrase","role":"evidence"} has somebody erasing an hour [on Tuesday night]{"entity":"phrase","role":"time"}, using your code.
- intent: demand
  examples: |
    - Stop wasting my afternoon and own up.
    - Give me the name.
    - Come on, you're not a good enough liar for this.
    - I need you to be straight with me from here on.
- intent: doubt
  examples: |
    - You were in [there]{"entity":"phrase","role":"place"} [twenty minutes]{"entity":"phrase","role":"length"} and spent most of them looking at [the ceiling]{"entity":"phrase","role":"object"}.
    - [A bloke called Dave]{"entity":"phrase","role":"object"}, in [a pub]{"entity":"phrase","role":"place"}, for cash, with no paperwork.
    - Then I wonder why you ducked when he waved it about.
    - You risked ten years and you've no idea where [it]{"entity":"phrase","role":"subject"} went, pull the other one.
    - instinct, thats some instinct
    - With [a sawn-off shotgun]{"entity":"phrase","role":"means"} in his bag, and you believed him.
    - They sold [eighteen watches]{"entity":"phrase","role":"object"} on the way to the airport and kept the cheap ones?
    - Only family, and yet it didn't make you wonder.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - Offline, the one day it would have helped you.
    - Nobody's that lucky.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - A man whose surname you don't know lends you [his bike]{"entity":"phrase","role":"object"}.
    - It was about [pizza]{"entity":"phrase","role":"object"}, at eight minutes past nine in the morning.
- intent: explain
  examples: |
    - How'd you pull that off?
    - Unless you've got a twin?
    - go on, i could do with a laugh
    - Now would be the time to explain.
    - what am i meant to think
    - Can you help me with the difference?
    - That's your signature on his invoice, I believe.
    - What's the story there?
- intent: explain
  metadata: {topic: informant}
  examples: |
    - How did you know to do that?
- intent: follow_up
  examples: |
    - what about [your nan]{"entity":"phrase","role":"object"}
    - Not even [to pawn something]{"entity":"phrase","role":"reason"}?
    - and [the helmets]{"entity":"phrase","role":"object"}
    - [The boots]{"entity":"phrase","role":"object"} as well?
    - To [a boyfriend]{"entity":"phrase","role":"company"}, say?
    - Which lock-up, [the one behind the bakery]{"entity":"phrase","role":"object"}?
    - [your son]{"entity":"phrase","role":"subject"}, or [the accountant]{"entity":"phrase","role":"subject"}
    - And [just before that]{"entity":"phrase","role":"time"}?
- intent: hypothetical
  examples: |
    - If he was in that chair instead of you, how long would he keep your name out of it?
    - If it were left to you, would you press charges against her?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you give us a mouth swab, just to rule you out?
    - Mind if I take a closer look at it?
- intent: interview
  examples: |
    - Fetch [Priya Nair]{"entity":"phrase","role":"object"}, would you?
    - I'll see [Mr Rosenthal]{"entity":"phrase","role":"object"} now.
- intent: offer_comfort
  examples: |
    - Would you like a cushion for that chair, sir?
- intent: quote
  examples: |
    - So by your account you [haven't]{"entity":"phrase","role":"negation"} [seen]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [since July]{"entity":"phrase","role":"time"}.
    - you literally just told me you [never]{"entity":"phrase","role":"negation"} [bled]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}
    - You say you [thought]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} was [a replica]{"entity":"phrase","role":"object"}.
    - You said you [froze]{"entity":"phrase","role":"verb"} and [couldn't]{"entity":"phrase","role":"negation"} [move]{"entity":"phrase","role":"verb"} [a muscle]{"entity":"phrase","role":"object"}.
    - you said [he]{"entity":"phrase","role":"subject"} [promised]{"entity":"phrase","role":"verb"} [nobody]{"entity":"phrase","role":"subject"} would [get hurt]{"entity":"phrase","role":"verb"}
    - You've put down [forty]{"entity":"phrase","role":"number"}, including [six Rolexes]{"entity":"phrase","role":"object"}.
    - You mentioned earlier that [one of them]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"} you Manny.
- intent: read_rights
  examples: |
    - You're still under caution, Jace, same as before.
- intent: remark
  examples: |
    - [Two men in crash helmets]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} into [Rosenthal's]{"entity":"phrase","role":"goal"} [at ten past nine on Monday]{"entity":"phrase","role":"time"}.
    - they were in and out in [ninety seconds]{"entity":"phrase","role":"length"}, so somebody had done their homework
    - In [bed]{"entity":"phrase","role":"place"}, the most popular alibi in town.
    - Let's move on to [the bike]{"entity":"phrase","role":"object"}.
    - [average height]{"entity":"phrase","role":"quality"}, [average build]{"entity":"phrase","role":"quality"}, that narrows it right down
    - Oh, [Dave]{"entity":"phrase","role":"subject"} [lent]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back to you, that's kind of him.
    - [One of the raiders]{"entity":"phrase","role":"subject"} [cut]{"entity":"phrase","role":"verb"} himself on [the display case]{"entity":"phrase","role":"means"}, by the way.
    - Good, I just wanted that door shut before we go on.
    - So you know how this goes as well as I do.
    - [Three grand]{"entity":"phrase","role":"number"}, out of [ninety]{"entity":"phrase","role":"number"}.
    - [Connor Drury]{"entity":"phrase","role":"object"}, thank you.
    - Here's what's still bothering me, [the safe]{"entity":"phrase","role":"subject"} is only [open]{"entity":"phrase","role":"quality"} for ten minutes a week.
    - Priya, you were behind [the counter]{"entity":"phrase","role":"place"} [when]{"entity":"phrase","role":"time"} [they]{"entity":"phrase","role":"anchor"} [came in]{"entity":"phrase","role":"anchor_verb"}, which must have been terrifying.
    - I've been going through [your insurance claim]{"entity":"phrase","role":"object"}, and one or two things puzzle me.
    - What I'm trying to work out is whether you're [a victim]{"entity":"phrase","role":"object"} who got greedy or something worse.
    - That still leaves [the back door]{"entity":"phrase","role":"object"}, which nobody has explained.
    - [Wet footprints]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} in and none came out, that's why I ask.
    - [a yellow sports bag]{"entity":"phrase","role":"object"}, same as the lock-up
    - [Your goddaughter]{"entity":"phrase","role":"object"}, that explains a good deal.
    - [Drury's flight]{"entity":"phrase","role":"subject"} [lands]{"entity":"phrase","role":"verb"} [at six]{"entity":"phrase","role":"time"}, and I mean to be there.
- intent: still_story
  examples: |
    - You're happy for me to write that down as your answer?
    - Have a think, Priya, because I only offer this once.
    - Do you wish to withdraw that claim, or shall it stand?
- intent: summary
  examples: |
    - Here's where we stand.
    - Anything there you'd argue with?
    - Let me get all this down in the right order.
    - Is that the size of it?
    - So if I've understood you, it goes like this.
    - fair summary?
- intent: verify
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} [set foot]{"entity":"phrase","role":"verb"} in [Rosenthal's]{"entity":"phrase","role":"place"}?
    - Never [stood]{"entity":"phrase","role":"verb"} at [the window]{"entity":"phrase","role":"place"}, never [gone in]{"entity":"phrase","role":"verb"} with [a mate]{"entity":"phrase","role":"company"}?
    - Have you [bled]{"entity":"phrase","role":"verb"} [anywhere near that shop]{"entity":"phrase","role":"place"}, ever, for any innocent reason?
    - No [nosebleed]{"entity":"phrase","role":"object"} [on Thursday]{"entity":"phrase","role":"time"}, nothing like that?
    - Did you [wipe]{"entity":"phrase","role":"verb"} [the tape from the back office]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Can you [ride]{"entity":"phrase","role":"verb"} [a motorbike]{"entity":"phrase","role":"object"}, Jace?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Have you [got]{"entity":"phrase","role":"verb"} [a key for it]{"entity":"phrase","role":"object"}?
    - Does [anybody else]{"entity":"phrase","role":"subject"} [write]{"entity":"phrase","role":"verb"} in [the stock book]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [somebody on the inside]{"entity":"phrase","role":"object"}?
    - Was there [a driver]{"entity":"phrase","role":"object"} as well?
- intent: verify
  metadata: {topic: car}
  examples: |
    - do you [own]{"entity":"phrase","role":"verb"} [one]{"entity":"phrase","role":"object"} at the minute
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You're [certain]{"entity":"phrase","role":"quality"}, even though one of them spoke right in your ear?
    - There's no possibility you [miscounted]{"entity":"phrase","role":"verb"}, after a knock on the head?
- intent: verify
  metadata: {topic: conversation}
  examples: |
    - Have you ever [talked]{"entity":"phrase","role":"verb"} about [it]{"entity":"phrase","role":"object"} outside work, even in passing?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you normally [work]{"entity":"phrase","role":"verb"} [Mondays]{"entity":"phrase","role":"time"}?
    - Is [it]{"entity":"phrase","role":"subject"} usually [bolted]{"entity":"phrase","role":"quality"} during opening hours?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you [know]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} was [loaded]{"entity":"phrase","role":"quality"}?
    - Did you [have]{"entity":"phrase","role":"verb"} [any warning]{"entity":"phrase","role":"object"} the raid was coming?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [message]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [on Monday morning]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - You've been [inside]{"entity":"phrase","role":"place"} [before]{"entity":"phrase","role":"time"}, haven't you got a conviction for burglary?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you [feel]{"entity":"phrase","role":"verb"} [sorry]{"entity":"phrase","role":"quality"} at all for the old man?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Do you [know]{"entity":"phrase","role":"verb"} [a man called Connor Drury]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [scared]{"entity":"phrase","role":"quality"} of [him]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you actually [see]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} happen?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - But you [heard]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} cry out?
    - Did you [recognise]{"entity":"phrase","role":"verb"} [either voice]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - had you [noticed]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} hanging about outside
- intent: which_is_it
  examples: |
    - You sold it [in July]{"entity":"phrase","role":"time"} and you were riding it [in November]{"entity":"phrase","role":"time"}, so which is the lie?
    - He's a stranger, then he's an ex, and now he's someone you see sometimes.
    - Either your books are perfect, as you told me, or they're full of mistakes.
- intent: why_lie
  examples: |
    - Why lie about something as ordinary as going into a shop?
    - why pretend it was just the two of you
    - Why hide him from me, if you had nothing to do with it?
    - Why inflate it, when you'd have had everybody's sympathy?
- intent: why_not
  examples: |
    - Why didn't you [send off]{"entity":"phrase","role":"verb"} [the logbook]{"entity":"phrase","role":"object"} like anybody else would?
    - A gash like that and you didn't think to [go]{"entity":"phrase","role":"verb"} to [casualty]{"entity":"phrase","role":"goal"}?
    - He's seventy-eight, why didn't you [stop]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - It was six inches from your knee, so why didn't you [press]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - then why on earth didnt you [sack]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
