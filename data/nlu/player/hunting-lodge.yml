version: "3.1"
nlu:
- intent: accuse
  examples: |
    - It was murder, Major, and you are the murderer.
    - I think you're guiltier than you let on.
- intent: acknowledge
  examples: |
    - A figure of speech, I see.
    - On the fire, naturally.
    - Just so.
    - aye, well
    - Ah. I had wondered.
    - that does put a different face on it
    - Very well, I'll take your word.
    - Yes, one always does.
- intent: anything_else
  examples: |
    - Is there anything further you wish to tell me?
- intent: apologise
  examples: |
    - Forgive me for troubling you at such a time.
- intent: ask_about
  examples: |
    - I'm no sportsman, so tell me about [the way a drive is organised]{"entity":"phrase","role":"object"}.
    - What [letter]{"entity":"phrase","role":"object"} would that have been?
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - How much had you [taken]{"entity":"phrase","role":"verb"} from [the widows' fund]{"entity":"phrase","role":"source"}?
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - How many seasons have you been [coming]{"entity":"phrase","role":"verb"} to [Glenarrick]{"entity":"phrase","role":"goal"}?
- intent: ask_count
  metadata: {topic: sound}
  examples: |
    - How many [shots]{"entity":"phrase","role":"asked"} did you [hear]{"entity":"phrase","role":"verb"} altogether?
- intent: ask_doer
  examples: |
    - Who [decided]{"entity":"phrase","role":"verb"} where each gun would stand?
    - Who [told]{"entity":"phrase","role":"verb"} you to [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [there]{"entity":"phrase","role":"goal"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - Who [shifted]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} for you?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [inherits]{"entity":"phrase","role":"verb"} [Glenarrick]{"entity":"phrase","role":"object"} now?
- intent: ask_doing
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [the whistle]{"entity":"phrase","role":"anchor"} [blew]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_duration
  examples: |
    - how long did it [take]{"entity":"phrase","role":"verb"} you to [reach]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: ask_duration
  metadata: {topic: family}
  examples: |
    - How long had you been [married]{"entity":"phrase","role":"quality"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you been [head stalker]{"entity":"phrase","role":"object"} here?
- intent: ask_how
  metadata: {topic: access}
  examples: |
    - How did you [get into]{"entity":"phrase","role":"verb"} [a locked bureau]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [the birch wood]{"entity":"phrase","role":"subject"} from [the ridge]{"entity":"phrase","role":"place"}, on foot?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did you [feel]{"entity":"phrase","role":"verb"}, sitting beside [his widow]{"entity":"phrase","role":"company"} at dinner?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - What's the matter with [your knee]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - And how did you and [Sir Hector]{"entity":"phrase","role":"subject"} [come to be]{"entity":"phrase","role":"verb"} friends?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - Who brought you the news, and how was [it]{"entity":"phrase","role":"subject"} [broken]{"entity":"phrase","role":"verb"} to you?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - Which path did you [take]{"entity":"phrase","role":"verb"} up to [the ridge]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - how well could you [make]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} out through [the glass]{"entity":"phrase","role":"means"}
- intent: ask_more
  examples: |
    - Do elaborate.
    - Pray continue.
    - Take it slowly and tell me all of it.
    - There's something else, I can see it, so go on.
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - Which [rifle]{"entity":"phrase","role":"asked"} did you [have]{"entity":"phrase","role":"verb"} with you?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What was [he]{"entity":"phrase","role":"subject"} [wearing]{"entity":"phrase","role":"verb"} on [his head]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - And what did you and [he]{"entity":"phrase","role":"subject"} [discuss]{"entity":"phrase","role":"verb"} in [the library]{"entity":"phrase","role":"place"}?
    - What was [his answer]{"entity":"phrase","role":"subject"} when you did?
    - What did [he]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you it was for?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - what have you [done]{"entity":"phrase","role":"verb"} with [the bureau key]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - Did you go in to luncheon after reading that, and what did you [eat]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - what line of business are you in, back in [boston]{"entity":"phrase","role":"place"}
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What's your own view of [that]{"entity":"phrase","role":"object"}, as a military man?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What would you say [the Major]{"entity":"phrase","role":"subject"} has [coming]{"entity":"phrase","role":"verb"} to him?
- intent: ask_what
  metadata: {topic: relationship}
  examples: |
    - What has [the Major]{"entity":"phrase","role":"subject"} been to you, all these years?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - What was [the visibility]{"entity":"phrase","role":"subject"} like [by then]{"entity":"phrase","role":"time"}?
- intent: ask_when
  examples: |
    - what time did you [go out]{"entity":"phrase","role":"verb"} [yesterday morning]{"entity":"phrase","role":"time"}
    - When did [he]{"entity":"phrase","role":"subject"} [slip]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to you?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - At what point did you [make up your mind]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - And where were you [posted]{"entity":"phrase","role":"verb"} [yesterday afternoon]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: counterfactual}
  examples: |
    - Where would you and your wife have [gone to live]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where are [the rags you used]{"entity":"phrase","role":"subject"}?
    - Where is [that note]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - Where does [the laird's flag]{"entity":"phrase","role":"subject"} usually [stand]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - That brooch you keep touching, where did [it]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: proceeds}
  examples: |
    - and where did [it all]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: sound}
  examples: |
    - which direction did [the second one]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}
- intent: ask_who
  examples: |
    - Who did you [sit up]{"entity":"phrase","role":"verb"} with [after]{"entity":"phrase","role":"time"} [the ladies]{"entity":"phrase","role":"anchor"} [retired]{"entity":"phrase","role":"anchor_verb"}?
    - Whom did you [tell]{"entity":"phrase","role":"verb"}?
    - Whom did you [send]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: crowd}
  examples: |
    - who was at [the table]{"entity":"phrase","role":"place"} with you
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Very well, if not you, then whom do you [suspect]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - Then why did you [sit up]{"entity":"phrase","role":"verb"} doing it yourself [last night]{"entity":"phrase","role":"time"}?
    - Why did you [warn]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - What reason could [Lady Isobel]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} for wanting him dead?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - What really [brought]{"entity":"phrase","role":"verb"} you to [Scotland]{"entity":"phrase","role":"goal"} in November?
- intent: assert
  examples: |
    - So [it]{"entity":"phrase","role":"subject"} was in [your hands]{"entity":"phrase","role":"place"} [all day]{"entity":"phrase","role":"time"} and was [never]{"entity":"phrase","role":"negation"} [discharged]{"entity":"phrase","role":"verb"}.
    - You [left]{"entity":"phrase","role":"verb"} [your stand]{"entity":"phrase","role":"source"} [at three]{"entity":"phrase","role":"time"} and [worked]{"entity":"phrase","role":"verb"} your way up [the burn]{"entity":"phrase","role":"place"}.
    - then you [doubled back]{"entity":"phrase","role":"verb"} and [arrived]{"entity":"phrase","role":"verb"} [last]{"entity":"phrase","role":"pick"}, limping
    - You [moved]{"entity":"phrase","role":"verb"} [the flag]{"entity":"phrase","role":"object"} [for a bet]{"entity":"phrase","role":"reason"}, [saw]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} too late and [held your tongue]{"entity":"phrase","role":"verb"} [out of fear]{"entity":"phrase","role":"reason"}.
    - You [warned]{"entity":"phrase","role":"verb"} [the Major]{"entity":"phrase","role":"object"} [out of pity]{"entity":"phrase","role":"reason"} and [tried]{"entity":"phrase","role":"verb"} to [call]{"entity":"phrase","role":"verb"} [your husband]{"entity":"phrase","role":"object"} back.
    - you [said]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"object"} [afterwards]{"entity":"phrase","role":"time"} [because you were ashamed]{"entity":"phrase","role":"reason"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [took]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"} from [his pocket]{"entity":"phrase","role":"source"} [while]{"entity":"phrase","role":"time"} you were [pretending]{"entity":"phrase","role":"anchor_verb"} to feel for a pulse.
    - You [lay]{"entity":"phrase","role":"verb"} behind [the cairn]{"entity":"phrase","role":"place"}, [waited]{"entity":"phrase","role":"verb"} for the mist to lift and [shot]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: money}
  examples: |
    - So there's [nothing]{"entity":"phrase","role":"object"} in [your cottage]{"entity":"phrase","role":"place"} but [your wages]{"entity":"phrase","role":"object"}.
- intent: bait
  examples: |
    - Then there's no possibility of [a spent case]{"entity":"phrase","role":"evidence"} from it turning up on [the hill]{"entity":"phrase","role":"place"}.
    - Might [a housemaid]{"entity":"phrase","role":"evidence"} in the passage have heard something livelier than old times?
    - So I shan't find [your pipe ash]{"entity":"phrase","role":"evidence"} on [his blotter]{"entity":"phrase","role":"place"}?
    - I could look in [the tobacco jar]{"entity":"phrase","role":"evidence"} with an easy mind, could I?
    - is it conceivable that [someone]{"entity":"phrase","role":"evidence"} saw you in [the conservatory]{"entity":"phrase","role":"place"} with the major
    - Would [the papers in your trunk]{"entity":"phrase","role":"evidence"} suggest some other purpose?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - And there are no [more letters]{"entity":"phrase","role":"evidence"} waiting to surprise me?
- intent: catch_slip
  examples: |
    - How do you account for knowing that?
- intent: charge
  examples: |
    - [Major Carstairs]{"entity":"phrase","role":"object"}, I arrest you for the murder of Sir Hector Rennie.
- intent: check_claim
  examples: |
    - Have the constable look into [the pony boy's story]{"entity":"phrase","role":"object"}.
    - check that with the boot boy
- intent: cite_evidence
  examples: |
    - [This cartridge case]{"entity":"phrase","role":"evidence"} was lying behind [the cairn]{"entity":"phrase","role":"place"}, eighty yards from the body.
    - and [the gunroom book]{"entity":"phrase","role":"evidence"} has you taking out ten rounds and returning nine
    - [Elspeth]{"entity":"phrase","role":"evidence"} heard him say he'd write to your colonel [on Monday]{"entity":"phrase","role":"time"}.
    - I have here [the corner of an envelope]{"entity":"phrase","role":"evidence"}, rescued from your grate.
    - We found [ten new banknotes]{"entity":"phrase","role":"evidence"} in it, numbered in sequence with those in the Major's wallet.
    - I ask because [the factor's letter]{"entity":"phrase","role":"evidence"} gives you notice to quit [at Whitsun]{"entity":"phrase","role":"time"}.
    - But [the draft of his letter]{"entity":"phrase","role":"evidence"} has corrections in your violet ink.
    - [Mr Vandermeer]{"entity":"phrase","role":"evidence"} was smoking behind the palms and heard every word.
    - [This telegram from Sir Hector]{"entity":"phrase","role":"evidence"} engages you to examine the fund's books.
- intent: compare
  examples: |
    - [The under-keeper]{"entity":"phrase","role":"subject"} swears the wind sat in the west [all day]{"entity":"phrase","role":"time"}.
    - [The butler]{"entity":"phrase","role":"subject"} tells me you asked "which of them?" before he'd said a word.
- intent: demand
  examples: |
    - You were an officer once, so stand up and say so.
    - I must ask you to stop fencing with me.
- intent: doubt
  examples: |
    - Yet at dinner you told the whole table how he threw up [his arms]{"entity":"phrase","role":"object"} as he fell.
    - You were the nearest gun and the last to arrive, which I find curious.
    - [It]{"entity":"phrase","role":"subject"} didn't seem to trouble you during the reels [on Friday]{"entity":"phrase","role":"time"}.
    - in mist so thick you couldnt see your boots
    - [She]{"entity":"phrase","role":"subject"} was at [the lodge]{"entity":"phrase","role":"place"} with four witnesses and a jigsaw.
    - The best shot in the regiment, and you missed your miss by two feet.
    - Somebody moved [the marker flags]{"entity":"phrase","role":"object"}, and it can't have been you, you were at breakfast.
    - Thirty years on the hill, and you didn't see you'd put your master in the line of fire?
    - You can hardly have thought he'd take it quietly.
    - "By tonight it will be over" isn't any poem I was taught.
    - You crossed [the Atlantic]{"entity":"phrase","role":"object"} for the shooting and haven't loaded a gun all week.
- intent: explain
  examples: |
    - I should be glad of an explanation.
    - What are we to make of that?
    - that's his crest, is it not
    - How's that, then?
    - Speak up, man.
    - Well, Lady Isobel?
    - That's a strange question, you must admit.
    - you are the auditor it mentions, i take it
- intent: explain
  metadata: {topic: memory}
  examples: |
    - You'd forgotten that, perhaps?
- intent: follow_up
  examples: |
    - And [young Lord Ferris]{"entity":"phrase","role":"subject"}?
    - what about [the american]{"entity":"phrase","role":"object"}
    - And [the second page of the letter]{"entity":"phrase","role":"object"}?
    - and [yesterday]{"entity":"phrase","role":"time"}
    - Nobody, not even [your maid]{"entity":"phrase","role":"company"}?
    - [before]{"entity":"phrase","role":"time"} [luncheon]{"entity":"phrase","role":"anchor"}, you mean
    - And [the ledgers]{"entity":"phrase","role":"object"}?
- intent: follow_up
  metadata: {topic: money}
  examples: |
    - Or [the regimental fund]{"entity":"phrase","role":"company"}?
- intent: hypothetical
  examples: |
    - If one of your subalterns told you a tale like this, what would you say to him?
    - Would you be willing to repeat all this before the fiscal?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - Supposing it had passed as an accident, would you have married him?
- intent: interview
  examples: |
    - Send [Munro]{"entity":"phrase","role":"object"} up, please.
    - I had better speak to [Lady Isobel]{"entity":"phrase","role":"object"}.
- intent: quote
  examples: |
    - You say [the mist]{"entity":"phrase","role":"subject"} was so [thick]{"entity":"phrase","role":"quality"} you [couldn't]{"entity":"phrase","role":"negation"} [see]{"entity":"phrase","role":"verb"} [your own boots]{"entity":"phrase","role":"object"}.
    - You told me when we began that there was [never]{"entity":"phrase","role":"negation"} [a cross word]{"entity":"phrase","role":"object"} between you.
    - You say you [only meant]{"entity":"phrase","role":"verb"} to [frighten]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
    - You said this morning [the wind]{"entity":"phrase","role":"subject"} had [changed]{"entity":"phrase","role":"verb"} and it was your own notion.
    - You told me [he]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [spoke]{"entity":"phrase","role":"verb"} of [business]{"entity":"phrase","role":"object"} to you.
    - your words were that [it]{"entity":"phrase","role":"subject"} was [just a line of poetry]{"entity":"phrase","role":"object"}
    - you said you [meant]{"entity":"phrase","role":"verb"} to [tell]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [after the shoot]{"entity":"phrase","role":"time"}
- intent: remark
  examples: |
    - [The road]{"entity":"phrase","role":"subject"} is [snowed in]{"entity":"phrase","role":"quality"}, Major, so none of us is going anywhere and we may as well be thorough.
    - [Sir Hector]{"entity":"phrase","role":"subject"} was [shot]{"entity":"phrase","role":"verb"} on [the north ridge]{"entity":"phrase","role":"place"} [at about half past three]{"entity":"phrase","role":"time"}.
    - Everyone is very keen to call [it]{"entity":"phrase","role":"object"} an accident.
    - [the same regiment]{"entity":"phrase","role":"object"}, i might have guessed
    - Now to [the rifles]{"entity":"phrase","role":"object"}, and forgive me if I seem pedantic.
    - [A fox]{"entity":"phrase","role":"object"}, you've just remembered a fox.
    - let's leave the hill for a bit and talk about [the night before]{"entity":"phrase","role":"time"}
    - That was unworthy of you, and I think you know it.
    - [Horses]{"entity":"phrase","role":"object"}, it so often is.
    - Munro, you know [that hill]{"entity":"phrase","role":"object"} better than any man living.
    - [Forty yards further east]{"entity":"phrase","role":"place"}, right on the skyline.
    - [A wager]{"entity":"phrase","role":"object"} on who'd get the first stag, that's plausible enough.
    - There are only [one or two threads]{"entity":"phrase","role":"object"} left, and they both lead to you.
    - "[Companionable]{"entity":"phrase","role":"quality"}", I've heard worse said of marriages.
    - [The regimental badge]{"entity":"phrase","role":"object"}, and not from your husband, I fancy.
    - [In your Bible]{"entity":"phrase","role":"place"}, so you couldn't bring yourself to burn it.
    - [The boot boy]{"entity":"phrase","role":"object"}, who got lost in the mist.
    - [The plough]{"entity":"phrase","role":"subject"} should [get through]{"entity":"phrase","role":"verb"} [by morning]{"entity":"phrase","role":"time"}.
    - odd to think it all turned on [one little flag]{"entity":"phrase","role":"object"}
    - Mr Vandermeer, it seems you make a habit of [standing]{"entity":"phrase","role":"verb"} behind [palms]{"entity":"phrase","role":"place"}.
- intent: still_story
  examples: |
    - If you'd like to think again, Major, now is the moment.
    - you're quite decided on that answer
    - Do you maintain that you had no idea what he'd do?
    - Is there any part you'd wish to alter before I write my report?
- intent: summary
  examples: |
    - I have that exactly right?
    - Allow me to reconstruct the afternoon.
    - Do I have it about right?
    - so your version is this
    - And that's the whole of it?
    - Let me be certain I do you justice.
    - Is that a true account?
- intent: verify
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} out of [your sight]{"entity":"phrase","role":"source"} at any time, even at luncheon?
    - and did you [fire]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} at all
    - Did you [go]{"entity":"phrase","role":"verb"} into [his study]{"entity":"phrase","role":"goal"} [after the shooting]{"entity":"phrase","role":"time"}?
    - Has [any guest]{"entity":"phrase","role":"subject"} [given]{"entity":"phrase","role":"verb"} you [money]{"entity":"phrase","role":"object"} [this week]{"entity":"phrase","role":"time"}, beyond the usual?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Does [anybody else]{"entity":"phrase","role":"subject"} at the lodge [own]{"entity":"phrase","role":"verb"} [a .275]{"entity":"phrase","role":"object"}?
    - You didn't [lend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [the ghillie]{"entity":"phrase","role":"company"} or [swap]{"entity":"phrase","role":"verb"} with [anyone]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Did [anyone else]{"entity":"phrase","role":"subject"} [have a hand]{"entity":"phrase","role":"verb"} in [this]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Could you be [mistaken]{"entity":"phrase","role":"quality"}, with the echo off the crags?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Is there [anyone]{"entity":"phrase","role":"subject"} who can [bear out]{"entity":"phrase","role":"verb"} that you shouted?
    - Would [any of them]{"entity":"phrase","role":"subject"} [remember]{"entity":"phrase","role":"verb"} you trying to get a message up the hill?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [a happy marriage]{"entity":"phrase","role":"object"}, if I may ask?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you ordinarily [clean]{"entity":"phrase","role":"verb"} [your own rifle]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Had you [any notion]{"entity":"phrase","role":"object"} what he really intended?
    - Did you [know]{"entity":"phrase","role":"verb"} what [your husband]{"entity":"phrase","role":"subject"} had [discovered]{"entity":"phrase","role":"verb"} about the fund?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Did you [owe]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [money]{"entity":"phrase","role":"object"}, Major?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Would you [undo]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} if you could?
    - Do you [blame]{"entity":"phrase","role":"verb"} [yourself]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Were you on [good terms]{"entity":"phrase","role":"quality"} with [Sir Hector]{"entity":"phrase","role":"company"} yourself?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [catch sight]{"entity":"phrase","role":"verb"} of [anyone]{"entity":"phrase","role":"object"} moving on [the hill]{"entity":"phrase","role":"place"}?
    - Did you [see]{"entity":"phrase","role":"verb"} [the Major]{"entity":"phrase","role":"object"} leave his place?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - did you [sleep]{"entity":"phrase","role":"verb"} at all [on friday night]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - When you [heard]{"entity":"phrase","role":"verb"} [the shot]{"entity":"phrase","role":"object"} from the drawing room, did you guess?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Was there [anything peculiar]{"entity":"phrase","role":"object"} about how the dogs behaved?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - From your stand, did you [have]{"entity":"phrase","role":"verb"} [a clear view]{"entity":"phrase","role":"object"} of him?
- intent: which_is_it
  examples: |
    - Either you never fired or you fired at [a fox]{"entity":"phrase","role":"object"}, and I'd like to know which you prefer.
    - You knew nothing of it, and you also improved its grammar.
- intent: why_lie
  examples: |
    - Why conceal a shot at a fox, of all things?
    - Did you suppose I wouldn't find out, is that why you kept it back?
    - Why didn't you come to me with this last night?
    - Why let me go on believing you barely knew him?
    - Why keep up the pretence once your client was dead?
- intent: why_not
  examples: |
    - Why not [leave]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} for [Munro]{"entity":"phrase","role":"company"}, as you always have?
    - Couldn't you have [asked]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} for [time to repay it]{"entity":"phrase","role":"object"}?
    - You saw a gun walking into the drive, so why didn't you [blow]{"entity":"phrase","role":"verb"} [your whistle]{"entity":"phrase","role":"object"}?
    - If you feared something, why not [beg]{"entity":"phrase","role":"verb"} [your husband]{"entity":"phrase","role":"object"} to stay in?
    - And having overheard her, why didn't you [put]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} on his guard?
