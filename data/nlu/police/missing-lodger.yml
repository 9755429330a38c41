version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I believe you are responsible for his death.
- intent: anything_else
  examples: |
    - Is there something further I ought to know before we go out there?
    - Have you held anything else back?
- intent: apologise
  examples: |
    - Forgive me, that was uncalled for.
- intent: ask_about
  examples: |
    - Tell me about [Tomasz]{"entity":"phrase","role":"object"}.
    - [Your son]{"entity":"phrase","role":"object"}, you haven't mentioned him before.
    - When you say [nodding terms]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: habit}
  examples: |
    - Describe [his routine]{"entity":"phrase","role":"object"} on a working day.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Could you give me [a description]{"entity":"phrase","role":"object"}, height, build, any tattoos?
    - Tell me what you remember of [her appearance]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Perhaps you'd give me a little of your own background first.
- intent: ask_account
  examples: |
    - Put yourself back in that kitchen and tell me everything about [that Tuesday evening]{"entity":"phrase","role":"time"}.
    - Go through [it]{"entity":"phrase","role":"object"} for me as it happened, and please don't guess.
- intent: ask_amount
  examples: |
    - How much do you [charge]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - How much have you [drawn]{"entity":"phrase","role":"verb"} from [his account]{"entity":"phrase","role":"source"} [since]{"entity":"phrase","role":"time"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - What do you [pay]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"company"}?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - [On foot]{"entity":"phrase","role":"means"} or by [tram]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: sound}
  examples: |
    - [One voice]{"entity":"phrase","role":"object"} or [two]{"entity":"phrase","role":"object"}?
    - More like [something dropped]{"entity":"phrase","role":"object"} or [something dragged]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - On how many [occasions]{"entity":"phrase","role":"asked"}?
    - How many [figures]{"entity":"phrase","role":"asked"}?
- intent: ask_count
  metadata: {topic: phone}
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"}?
- intent: ask_doer
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you so?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who apart from [the two of you]{"entity":"phrase","role":"excluded"} [has]{"entity":"phrase","role":"verb"} [a front door key]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - Who [helped]{"entity":"phrase","role":"verb"} you lift him?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Which of them do you think [pushed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - And [once]{"entity":"phrase","role":"time"} [the plates]{"entity":"phrase","role":"anchor"} were [cleared]{"entity":"phrase","role":"anchor_verb"}?
    - How did you spend [Wednesday the 12th]{"entity":"phrase","role":"time"}?
    - And [after]{"entity":"phrase","role":"time"} [the noise]{"entity":"phrase","role":"anchor"} [stopped]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_duration
  examples: |
    - And [it]{"entity":"phrase","role":"subject"} [went on]{"entity":"phrase","role":"verb"} for how long?
- intent: ask_duration
  metadata: {topic: home}
  examples: |
    - How long have you [lived]{"entity":"phrase","role":"verb"} at [Albion Terrace]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How do you fix [the time]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [your door]{"entity":"phrase","role":"subject"} from [the cellar steps]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: hobby}
  examples: |
    - And how do you [fill]{"entity":"phrase","role":"verb"} [your days]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - What sort of [tenant]{"entity":"phrase","role":"object"} has [he]{"entity":"phrase","role":"subject"} been?
    - How did [Mrs Garbutt]{"entity":"phrase","role":"subject"} [view]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - How did you [come by]{"entity":"phrase","role":"verb"} [the PIN]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How well did you [know]{"entity":"phrase","role":"verb"} [Tomasz]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} with your hip?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How much of [the street]{"entity":"phrase","role":"object"} can you [see]{"entity":"phrase","role":"verb"} from [the back bedroom]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - What was it like out, weatherwise?
- intent: ask_more
  examples: |
    - Try to be a little more precise.
- intent: ask_more
  metadata: {topic: meaning}
  examples: |
    - What sort of this and that?
- intent: ask_until
  examples: |
    - And you [stayed]{"entity":"phrase","role":"verb"} until?
- intent: ask_until
  metadata: {topic: sleep}
  examples: |
    - You [read]{"entity":"phrase","role":"verb"} until when?
- intent: ask_what
  examples: |
    - Which [charger]{"entity":"phrase","role":"asked"} did you [borrow]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - Would it be rude to ask [your age]{"entity":"phrase","role":"object"}?
    - What sort of [age]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What does [he]{"entity":"phrase","role":"subject"} [drive]{"entity":"phrase","role":"verb"}?
    - What sort of [van]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What [luggage]{"entity":"phrase","role":"asked"} did [he]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}?
    - What were [they]{"entity":"phrase","role":"subject"} [carrying]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [have on]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did you [talk]{"entity":"phrase","role":"verb"} about over [supper]{"entity":"phrase","role":"object"}?
    - What [explanation]{"entity":"phrase","role":"asked"} did [she]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - What do you understand to have [happened]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What had you [cooked]{"entity":"phrase","role":"verb"}?
    - Did you make yourself something, what did you [have]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - What do you [get up to]{"entity":"phrase","role":"verb"} of an evening, any interests?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - And you're [employed]{"entity":"phrase","role":"verb"} as what?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was [the episode]{"entity":"phrase","role":"subject"} about?
    - Which [book]{"entity":"phrase","role":"asked"}, out of interest?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - Might I have [your first name]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: past}
  examples: |
    - What did you do [before]{"entity":"phrase","role":"time"} you [retired]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What did you [find]{"entity":"phrase","role":"verb"} at [the foot of the stairs]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - What [woke]{"entity":"phrase","role":"verb"} you?
- intent: ask_when
  examples: |
    - When did [he]{"entity":"phrase","role":"subject"} [move in]{"entity":"phrase","role":"verb"}?
    - You [got in]{"entity":"phrase","role":"verb"} at what hour?
- intent: ask_when
  metadata: {topic: home}
  examples: |
    - When did you [take]{"entity":"phrase","role":"verb"} [the room]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When did you [realise]{"entity":"phrase","role":"verb"} [he]{"entity":"phrase","role":"subject"} had [gone]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: sight}
  examples: |
    - I wonder if you could tell me when you [last]{"entity":"phrase","role":"pick"} [saw]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time did you [go up]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where have you [put]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Account for your whereabouts on the night he disappeared.
- intent: ask_where
  metadata: {topic: distance}
  examples: |
    - Where are [these allotments]{"entity":"phrase","role":"subject"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - And where is [it]{"entity":"phrase","role":"subject"} [at present]{"entity":"phrase","role":"time"}?
- intent: ask_why
  examples: |
    - Why [the past tense]{"entity":"phrase","role":"object"}, Mrs Garbutt?
    - May I ask why [the hall carpet]{"entity":"phrase","role":"subject"} has been [taken up]{"entity":"phrase","role":"verb"}?
    - On what errand?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - Why should [Neville]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} gone?
- intent: assert
  examples: |
    - [He]{"entity":"phrase","role":"subject"} [ate]{"entity":"phrase","role":"verb"} [his supper]{"entity":"phrase","role":"object"} [at 1830]{"entity":"phrase","role":"time"}, [left]{"entity":"phrase","role":"verb"} by [taxi]{"entity":"phrase","role":"means"} [in the small hours]{"entity":"phrase","role":"time"} and [took]{"entity":"phrase","role":"verb"} [everything]{"entity":"phrase","role":"object"} with him.
    - You've had [no]{"entity":"phrase","role":"negation"} [contact]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"}.
    - [A thud]{"entity":"phrase","role":"subject"} [woke]{"entity":"phrase","role":"verb"} you [at 01:50]{"entity":"phrase","role":"time"}, and [twenty minutes later]{"entity":"phrase","role":"time"} [a van]{"entity":"phrase","role":"subject"} [drew up]{"entity":"phrase","role":"verb"}.
    - You [didn't]{"entity":"phrase","role":"negation"} [leave]{"entity":"phrase","role":"verb"} [your room]{"entity":"phrase","role":"source"} [until morning]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You've been [blackmailing]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}, haven't you?
- intent: bait
  examples: |
    - Can you think why [his bank card]{"entity":"phrase","role":"evidence"} might turn out to have been used in [your post office]{"entity":"phrase","role":"place"}?
    - There'd be no cause for [your footprints]{"entity":"phrase","role":"evidence"} to be in [the cellar]{"entity":"phrase","role":"place"}, then?
- intent: charge
  examples: |
    - [Edith Garbutt]{"entity":"phrase","role":"object"}, I am arresting you on suspicion of murder.
- intent: charge_talk
  examples: |
    - Whether I release you depends on the next ten minutes.
    - I'm minded to charge you, but not tonight.
- intent: chat
  examples: |
    - I never could get on with cryptic crosswords.
- intent: check_claim
  examples: |
    - Have house-to-house establish whether she was at [the allotments]{"entity":"phrase","role":"place"} [on the 12th]{"entity":"phrase","role":"time"}.
    - Sergeant, kindly have [the van sighting]{"entity":"phrase","role":"object"} followed up.
- intent: cite_evidence
  examples: |
    - We found [his passport]{"entity":"phrase","role":"evidence"} in [your sewing box]{"entity":"phrase","role":"place"}.
    - [Cell site data]{"entity":"phrase","role":"evidence"} shows [his phone]{"entity":"phrase","role":"object"} never left [the house]{"entity":"phrase","role":"source"}.
    - [A slipper print]{"entity":"phrase","role":"evidence"} matching yours was lifted from [the bottom step]{"entity":"phrase","role":"place"}.
    - [Her rent book]{"entity":"phrase","role":"evidence"} shows you've paid nothing [since the 12th]{"entity":"phrase","role":"time"}.
- intent: close
  examples: |
    - We'll conclude there, the time is 17:44.
- intent: count_checks
  examples: |
    - have I any enquiries in hand
- intent: debrief
  examples: |
    - tell me what really became of him now it's over
- intent: demand
  examples: |
    - His sister deserves to know, so tell me.
    - I'll have the truth now, if you please.
- intent: deny
  examples: |
    - No, that won't be necessary.
- intent: doubt
  examples: |
    - Through the wall of the house, presumably.
    - How very generous of her, all of a sudden.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Five hours]{"entity":"phrase","role":"length"} of digging in sleet.
- intent: emergency
  examples: |
    - sorry this isn't the game, I can smell gas in my flat and feel faint
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - This must be a very worrying time for you.
    - I'm sorry to hear that.
- intent: explain
  examples: |
    - I'd be interested to hear why.
- intent: follow_up
  examples: |
    - Sorry, I meant [in person]{"entity":"phrase","role":"quality"}
- intent: greet
  examples: |
    - Mr Finch, good evening, how are you keeping?
- intent: greet
  metadata: {tone: warm}
  examples: |
    - Hello Mrs Garbutt, do sit down.
- intent: help
  examples: |
    - remind me what I'm allowed to type
- intent: hint
  examples: |
    - which line of enquiry am I neglecting
- intent: hypothetical
  examples: |
    - Supposing you had to hide something that size, where would you go?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - If we asked to bring a dog into the cellar, how would you feel about that?
- intent: insult
  examples: |
    - You're a grasping, wicked old woman.
- intent: interview
  examples: |
    - Would someone fetch [Neville Garbutt]{"entity":"phrase","role":"object"}
    - I'll have [the mother]{"entity":"phrase","role":"object"} back now
    - I'd like a word with [the other tenant]{"entity":"phrase","role":"object"}
- intent: introduce
  examples: |
    - My name is Detective Inspector Hallam and I'm leading the search for your lodger.
    - Hallam, CID, I'm here about the man in the room above yours.
- intent: list_evidence
  examples: |
    - list what the search team seized
- intent: list_games
  examples: |
    - what other enquiries are available
- intent: list_notebook
  examples: |
    - let me consult my pocket book
- intent: list_suspects
  examples: |
    - who is connected with the house
- intent: minimise
  examples: |
    - A man in debt sees a way to keep his roof, one can hardly blame him.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - If he fell on those stairs and you lost your head, people would understand that.
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - Is that chair all right for your hip?
- intent: offer_lawyer
  examples: |
    - You may have a legal representative present, it costs you nothing.
- intent: present_evidence
  examples: |
    - show her [the cashpoint photograph]{"entity":"phrase","role":"evidence"}
- intent: promise
  examples: |
    - Help me find him and I dare say the rent business could be forgotten.
- intent: quote
  examples: |
    - You said he "was" [tidy]{"entity":"phrase","role":"quality"}.
    - I understood you to say you'd [never]{"entity":"phrase","role":"negation"} been [down there]{"entity":"phrase","role":"place"}.
- intent: read_briefing
  examples: |
    - what does the misper report tell us about the job overall
- intent: read_item
  examples: |
    - what does [the scenes of crime report]{"entity":"phrase","role":"evidence"} have to say
- intent: read_rights
  examples: |
    - You're not obliged to stay and you're not obliged to say anything.
    - Do you understand that you needn't answer?
- intent: release
  examples: |
    - We'll close the enquiry with nobody charged.
- intent: remark
  examples: |
    - I should like to come to [the night of the 11th]{"entity":"phrase","role":"time"}.
    - [Bleach]{"entity":"phrase","role":"object"}, at seven in the morning.
- intent: resume_game
  examples: |
    - take me back into [the lodger case]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - Is it still a taxi, Mrs Garbutt?
    - Do you wish to reconsider your statement?
- intent: stop
  examples: |
    - log me off
- intent: summary
  examples: |
    - Allow me to sum up so far.
    - Do I have that correctly?
    - Let me see whether I've followed you.
    - Is that the substance of it?
- intent: thank
  examples: |
    - I'm obliged to you.
- intent: threaten
  examples: |
    - At your age I shouldn't think you'd see the outside again, unless you start helping.
- intent: verify
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} you [the letter from the bank]{"entity":"phrase","role":"object"}?
    - Did [he]{"entity":"phrase","role":"subject"} [drop a hint]{"entity":"phrase","role":"verb"} that he might be going?
    - Did [your mother]{"entity":"phrase","role":"subject"} [send for]{"entity":"phrase","role":"verb"} you?
    - Was [he]{"entity":"phrase","role":"subject"} still [breathing]{"entity":"phrase","role":"verb"}?
    - Have you [ever]{"entity":"phrase","role":"pick"} been in [his room]{"entity":"phrase","role":"place"}?
    - Did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [visitors]{"entity":"phrase","role":"object"}?
    - Did [she]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} to put him out?
    - Did you [go]{"entity":"phrase","role":"verb"} and [check]{"entity":"phrase","role":"verb"}?
    - Did you [believe]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Does [he]{"entity":"phrase","role":"subject"} [run]{"entity":"phrase","role":"verb"} [a car]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You're quite [certain]{"entity":"phrase","role":"quality"} it was [the 11th]{"entity":"phrase","role":"time"} and not the 12th?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Could [any of the other plot holders]{"entity":"phrase","role":"subject"} [vouch]{"entity":"phrase","role":"verb"} for you?
    - I don't suppose [anyone]{"entity":"phrase","role":"subject"} can [verify]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Had you been [drinking]{"entity":"phrase","role":"verb"}?
    - [A nightcap]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Is there [a Mr Garbutt]{"entity":"phrase","role":"object"}?
    - Has [he]{"entity":"phrase","role":"subject"} [any relatives]{"entity":"phrase","role":"object"} in [this country]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: fate}
  examples: |
    - Do you still [have]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: food}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Has [he]{"entity":"phrase","role":"subject"} [stayed away]{"entity":"phrase","role":"verb"} like this before?
    - Is [she]{"entity":"phrase","role":"subject"} in the habit of [opening]{"entity":"phrase","role":"verb"} [people's post]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - Does [he]{"entity":"phrase","role":"subject"} [suffer]{"entity":"phrase","role":"verb"} from [anything]{"entity":"phrase","role":"object"}, to your knowledge?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [he]{"entity":"phrase","role":"subject"}'d [come into]{"entity":"phrase","role":"verb"} [some money]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} [up to date]{"entity":"phrase","role":"quality"} with [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - Can you think of [anyone]{"entity":"phrase","role":"object"} who'd wish him harm?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Have you tried [ringing]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: punishment}
  examples: |
    - Ought [she]{"entity":"phrase","role":"subject"} to [go]{"entity":"phrase","role":"verb"} to [prison]{"entity":"phrase","role":"goal"}, in your view?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did [Neville]{"entity":"phrase","role":"subject"} and [Tomasz]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [fall out]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Does [it]{"entity":"phrase","role":"subject"} [trouble]{"entity":"phrase","role":"verb"} you at all?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - [A girlfriend]{"entity":"phrase","role":"object"}, did you think?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Were you [afraid]{"entity":"phrase","role":"quality"} of [them]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [see]{"entity":"phrase","role":"verb"} [the taxi]{"entity":"phrase","role":"object"} yourself?
    - Was [his bicycle]{"entity":"phrase","role":"subject"} in [the hall]{"entity":"phrase","role":"place"}, did you notice?
    - Did you [look]{"entity":"phrase","role":"verb"} out of [the window]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Are you [a heavy sleeper]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [Any noises]{"entity":"phrase","role":"object"} [in the night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} seem [different]{"entity":"phrase","role":"quality"} in any way?
    - Was [anything]{"entity":"phrase","role":"subject"} [out of place]{"entity":"phrase","role":"quality"} [at breakfast]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Could you [read]{"entity":"phrase","role":"verb"} [the plate]{"entity":"phrase","role":"object"} from [there]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was [there]{"entity":"phrase","role":"place"} [a moon]{"entity":"phrase","role":"object"}, or was it quite dark?
- intent: which_is_it
  examples: |
    - He took everything, you said, and yet he left you his card and PIN.
    - One of those two things is untrue, Mr Finch.
- intent: why_lie
  examples: |
    - Why did you keep that from my officers?
    - Why did you tell the constable you'd slept through?
- intent: why_not
  examples: |
    - Didn't it occur to you to [go down]{"entity":"phrase","role":"verb"} and [look]{"entity":"phrase","role":"verb"}?
    - Nine days, and you didn't think to [telephone]{"entity":"phrase","role":"verb"} [us]{"entity":"phrase","role":"object"}?
    - Whyever not [open]{"entity":"phrase","role":"verb"} [your door]{"entity":"phrase","role":"object"}?
