version: "3.1"
nlu:
- intent: accuse
  examples: |
    - I'm so sorry, but I rather think it was you.
- intent: acknowledge
  examples: |
    - Do forgive me, my index cards seem to have shuffled themselves.
    - Quite, quite. How very illuminating.
    - I had a note of it somewhere, on the back of a menu.
    - I see, yes, I take the point.
    - I'm conscious of the time, so I shall try to be less discursive.
    - One moment, I appear to be reading the wrong side.
    - Indeed. Well, there it is.
    - Let me just get that down, my shorthand is mostly Greek.
    - Bear with me while I decipher my own marginalia.
    - Just so, just so.
- intent: anything_else
  examples: |
    - Is there anything I've been too obtuse to ask?
- intent: apologise
  examples: |
    - I must apologise in advance for the impertinence of what follows.
- intent: ask_about
  examples: |
    - You'll think me dreadfully ignorant, but who is [Professor Szabo]{"entity":"phrase","role":"object"}?
    - Do remind me what [a cancel]{"entity":"phrase","role":"object"} is.
    - I'd love to hear about [the Wexcombe Bequest]{"entity":"phrase","role":"object"}.
    - And remind me who [Mrs Oduya]{"entity":"phrase","role":"object"} is.
    - I'd love to know what [the Linnaean Circle]{"entity":"phrase","role":"object"} is.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Could you possibly describe [the visiting scholar]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - How might one characterise your relations with [the Keeper]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - I wonder if I might prevail on you to take me through [Monday]{"entity":"phrase","role":"time"}.
    - Perhaps you would describe [the committee meeting]{"entity":"phrase","role":"object"}, as it unfolded.
- intent: ask_amount
  examples: |
    - It's a vulgar question, but I wonder what [the folio]{"entity":"phrase","role":"subject"} is worth.
    - Have you any notion what [a single plate]{"entity":"phrase","role":"subject"} might [fetch]{"entity":"phrase","role":"verb"}?
    - Remind me what [the collection]{"entity":"phrase","role":"subject"} is [insured]{"entity":"phrase","role":"quality"} for.
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - Would it be indelicate to ask what [the college]{"entity":"phrase","role":"subject"} [pays]{"entity":"phrase","role":"verb"} you?
- intent: ask_choice
  examples: |
    - I wonder whether it was [the first edition]{"entity":"phrase","role":"object"} or [the facsimile]{"entity":"phrase","role":"object"}.
    - Would that have been [before Hall]{"entity":"phrase","role":"time"}, or rather [afterwards]{"entity":"phrase","role":"time"}?
    - Was [it]{"entity":"phrase","role":"subject"}, would you say, [a gift]{"entity":"phrase","role":"object"} or [a loan]{"entity":"phrase","role":"object"}?
    - I'm unclear whether you [wrote]{"entity":"phrase","role":"verb"} or [telephoned]{"entity":"phrase","role":"verb"}.
    - Did you, I wonder, [use]{"entity":"phrase","role":"verb"} [the lift]{"entity":"phrase","role":"object"} or [the stairs]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - I wonder whether [the idea]{"entity":"phrase","role":"subject"} was [yours]{"entity":"phrase","role":"quality"} or [Amory's]{"entity":"phrase","role":"quality"}.
- intent: ask_count
  examples: |
    - Could you hazard a guess at how many [readers]{"entity":"phrase","role":"asked"} were [present]{"entity":"phrase","role":"quality"}?
    - I'd be glad to know how often you [visit]{"entity":"phrase","role":"verb"} [Basel]{"entity":"phrase","role":"object"}.
    - Remind me how many [copies]{"entity":"phrase","role":"asked"} [survive]{"entity":"phrase","role":"verb"}.
    - Might one ask how many [letters]{"entity":"phrase","role":"asked"} you [exchanged]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - I'd be fascinated to hear who [discovered]{"entity":"phrase","role":"verb"} [the missing plates]{"entity":"phrase","role":"object"}.
    - Dare I ask who [authorised]{"entity":"phrase","role":"verb"} [the loan]{"entity":"phrase","role":"object"}?
    - Remind me who [interviewed]{"entity":"phrase","role":"verb"} you for [the chair]{"entity":"phrase","role":"object"}.
    - I wonder who might have [propped open]{"entity":"phrase","role":"verb"} [the fire door]{"entity":"phrase","role":"object"}.
    - Is it known who [pencilled]{"entity":"phrase","role":"verb"} [the marginal notes]{"entity":"phrase","role":"object"}?
    - Remind me who [catalogued]{"entity":"phrase","role":"verb"} [the collection]{"entity":"phrase","role":"object"}.
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - It would be useful to know who [else]{"entity":"phrase","role":"excluded"} [holds]{"entity":"phrase","role":"verb"} [a key]{"entity":"phrase","role":"object"}.
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - I'd value your conjecture as to who [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
- intent: ask_doing
  examples: |
    - I'm agog to hear what happened [next]{"entity":"phrase","role":"time"}.
    - I wonder what you might have been doing [between six and eight]{"entity":"phrase","role":"time"}.
    - I'd love to know what you did [once]{"entity":"phrase","role":"time"} [the Keeper]{"entity":"phrase","role":"anchor"} had [gone]{"entity":"phrase","role":"anchor_verb"}.
    - And [thereafter]{"entity":"phrase","role":"time"}, if I may?
    - I'd be interested to hear how you passed [the long vacation]{"entity":"phrase","role":"time"}.
    - Remind me what you were doing [on the Sunday]{"entity":"phrase","role":"time"}.
- intent: ask_duration
  examples: |
    - Could I trouble you for a sense of how long you [spent]{"entity":"phrase","role":"verb"} in [the stacks]{"entity":"phrase","role":"place"}?
    - I'm not altogether clear how long [the case]{"entity":"phrase","role":"subject"} stood [unlocked]{"entity":"phrase","role":"quality"}.
    - Might I ask how long [the conservation]{"entity":"phrase","role":"subject"} [took]{"entity":"phrase","role":"verb"}?
    - I'd love to know how long [the lights]{"entity":"phrase","role":"subject"} were [out]{"entity":"phrase","role":"quality"}.
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - Remind me how long you've [known]{"entity":"phrase","role":"verb"} [Herr Lindqvist]{"entity":"phrase","role":"object"}.
- intent: ask_how
  examples: |
    - I'm intrigued to know how one [removes]{"entity":"phrase","role":"verb"} [a plate]{"entity":"phrase","role":"object"} without [damage]{"entity":"phrase","role":"object"}.
    - I should love to know how [the alarm]{"entity":"phrase","role":"subject"} came to be [off]{"entity":"phrase","role":"quality"}.
    - I'd love to know how you [persuaded]{"entity":"phrase","role":"verb"} [the Bursar]{"entity":"phrase","role":"object"}.
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - I wonder how one can be so sure of [the hour]{"entity":"phrase","role":"object"}.
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - Remind me how far [your rooms]{"entity":"phrase","role":"subject"} are from [the garden]{"entity":"phrase","role":"source"}.
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - I wonder how you [felt]{"entity":"phrase","role":"verb"} about [the rejection]{"entity":"phrase","role":"object"}.
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - May I ask how you [learned]{"entity":"phrase","role":"verb"} of [the loss]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - Might I enquire how you [came by]{"entity":"phrase","role":"verb"} [that engraving]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - Could you possibly explain how [the request system]{"entity":"phrase","role":"subject"} [works]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - Would you mind awfully saying how you [got]{"entity":"phrase","role":"verb"} to [the station]{"entity":"phrase","role":"goal"}?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - I should like to know what [the weather]{"entity":"phrase","role":"subject"} was doing.
- intent: ask_more
  examples: |
    - Do please elaborate, if you can bear to.
- intent: ask_until
  examples: |
    - I should be so grateful to learn when you [left]{"entity":"phrase","role":"verb"} [the reading room]{"entity":"phrase","role":"source"}.
    - One wonders how late [the reception]{"entity":"phrase","role":"subject"} [went on]{"entity":"phrase","role":"verb"}.
    - I'd like to establish until when you [had]{"entity":"phrase","role":"verb"} [the key]{"entity":"phrase","role":"object"}.
    - Might I ask when [the porter]{"entity":"phrase","role":"subject"} [went off duty]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - I'd love to know what you [took]{"entity":"phrase","role":"verb"} to [the bindery]{"entity":"phrase","role":"goal"}.
    - Remind me what you [ordered up]{"entity":"phrase","role":"verb"} from [the vault]{"entity":"phrase","role":"source"}.
    - Perhaps you'd be good enough to say which [volume]{"entity":"phrase","role":"asked"} you [consulted]{"entity":"phrase","role":"verb"}.
    - I'd love to know what [the accession records]{"entity":"phrase","role":"subject"} [omit]{"entity":"phrase","role":"verb"}.
    - I'd love to know what you were [reading]{"entity":"phrase","role":"verb"} [that afternoon]{"entity":"phrase","role":"time"}.
    - Remind me what [the interview]{"entity":"phrase","role":"subject"} was about.
    - I wonder what [the tube]{"entity":"phrase","role":"subject"} might have [contained]{"entity":"phrase","role":"verb"}.
    - Remind me what [the Keeper]{"entity":"phrase","role":"subject"} [gave]{"entity":"phrase","role":"verb"} you.
    - I'd love to know what you [found]{"entity":"phrase","role":"verb"} in [the pigeonhole]{"entity":"phrase","role":"place"}.
- intent: ask_what
  metadata: {topic: alibi}
  examples: |
    - I wonder what you have in the way of, forgive the word, an alibi.
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - Do you by any chance recall what you were [wearing]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - I'd give a good deal to know what you and [Amory]{"entity":"phrase","role":"subject"} [discussed]{"entity":"phrase","role":"verb"}.
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - I'd dearly like to know what became of [the slipcase]{"entity":"phrase","role":"object"}.
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - Remind me what they [served]{"entity":"phrase","role":"verb"} at [High Table]{"entity":"phrase","role":"place"}.
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - I'd love to know what you do for recreation.
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - I'd love to know what it is you actually do.
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - Might I ask what [the concert]{"entity":"phrase","role":"subject"} [consisted]{"entity":"phrase","role":"verb"} of?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - I wonder if I might have your full name.
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - I'd love to know what you make of [the Bursar]{"entity":"phrase","role":"object"}.
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - I'd be curious to know what, if anything, you [heard]{"entity":"phrase","role":"verb"}.
- intent: ask_when
  examples: |
    - Would it be a frightful bore to tell me when you [arrived]{"entity":"phrase","role":"verb"} at [the herbarium]{"entity":"phrase","role":"place"}?
    - I don't suppose you recall at what hour [the Keeper]{"entity":"phrase","role":"subject"} [telephoned]{"entity":"phrase","role":"verb"}?
    - Remind me when [your fellowship]{"entity":"phrase","role":"subject"} [began]{"entity":"phrase","role":"verb"}.
    - I wonder when you [last]{"entity":"phrase","role":"pick"} [opened]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
    - Could you possibly put a date to [the quarrel]{"entity":"phrase","role":"object"}?
    - I'd love to know when [the rumours]{"entity":"phrase","role":"subject"} [began]{"entity":"phrase","role":"verb"}.
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - May I ask when you [went to bed]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - I'd love to know where you were [on Monday evening]{"entity":"phrase","role":"time"}.
    - I wonder if you could possibly tell me where you [went]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the seminar]{"entity":"phrase","role":"anchor"}.
    - Might one ask where [the folio]{"entity":"phrase","role":"subject"} is ordinarily [shelved]{"entity":"phrase","role":"verb"}?
    - I find myself curious as to where you [left]{"entity":"phrase","role":"verb"} [your gown]{"entity":"phrase","role":"object"}.
    - Might I ask where you [keep]{"entity":"phrase","role":"verb"} [your lecture notes]{"entity":"phrase","role":"object"}?
    - I'd be glad to know where [Dr Amory]{"entity":"phrase","role":"subject"} was [sitting]{"entity":"phrase","role":"verb"}.
    - Remind me where [the parcel]{"entity":"phrase","role":"subject"} was [sent]{"entity":"phrase","role":"verb"}.
    - I'd love to know where [the dealer]{"entity":"phrase","role":"subject"} [has]{"entity":"phrase","role":"verb"} [his premises]{"entity":"phrase","role":"object"}.
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Would you be terribly kind and say where you've [hidden]{"entity":"phrase","role":"verb"} [the plates]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Would it be intrusive to ask where you [live]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  examples: |
    - I wonder with whom you might have [dined]{"entity":"phrase","role":"verb"}.
    - It would help me enormously to know to whom you [lent]{"entity":"phrase","role":"verb"} [your pass]{"entity":"phrase","role":"object"}.
    - May one know whom you were [expecting]{"entity":"phrase","role":"verb"}?
    - Remind me whom you [called on]{"entity":"phrase","role":"verb"} in [Norham Gardens]{"entity":"phrase","role":"place"}.
    - I'm curious who [else]{"entity":"phrase","role":"excluded"} you [told]{"entity":"phrase","role":"verb"}.
    - I should love to know for whom [the photographs]{"entity":"phrase","role":"subject"} were [intended]{"entity":"phrase","role":"verb"}.
- intent: ask_why
  examples: |
    - I can't help wondering why you [returned]{"entity":"phrase","role":"verb"} [so late]{"entity":"phrase","role":"time"}.
    - I'd love to know what you were hoping to gain by [writing]{"entity":"phrase","role":"verb"} to [the dealer]{"entity":"phrase","role":"company"}.
    - I confess I don't quite see what the point of [rebinding]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} was.
    - Might I ask what made you [cancel]{"entity":"phrase","role":"verb"} [your tutorial]{"entity":"phrase","role":"object"}?
    - I should be interested in the rationale for [the second key]{"entity":"phrase","role":"object"}.
    - I'm at a loss as to what [the tissue paper]{"entity":"phrase","role":"subject"} was for.
    - Could you help me understand what prompted [the trip to Basel]{"entity":"phrase","role":"object"}?
    - One is bound to ask what purpose was served by [altering]{"entity":"phrase","role":"verb"} [the catalogue]{"entity":"phrase","role":"object"}.
    - Remind me why you [needed]{"entity":"phrase","role":"verb"} [the records]{"entity":"phrase","role":"object"}.
    - I wonder what you imagined would be achieved by [resigning]{"entity":"phrase","role":"verb"}.
    - It isn't obvious to me what led you to [photograph]{"entity":"phrase","role":"verb"} [the lock]{"entity":"phrase","role":"object"}.
    - May I ask to what we owe [your sudden interest in orchids]{"entity":"phrase","role":"object"}?
    - I wonder what good you thought would come of [confronting]{"entity":"phrase","role":"verb"} [Szabo]{"entity":"phrase","role":"object"}.
    - Do tell me what moved you to [withdraw]{"entity":"phrase","role":"verb"} [the article]{"entity":"phrase","role":"object"}.
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - I should so like to understand why you [mutilated]{"entity":"phrase","role":"verb"} [the book]{"entity":"phrase","role":"object"}.
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - I'd love to know why [anyone]{"entity":"phrase","role":"subject"} should [want]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
- intent: ask_why
  metadata: {topic: phone}
  examples: |
    - I'm a little curious why you [called]{"entity":"phrase","role":"verb"} [Sotheby's]{"entity":"phrase","role":"object"}.
- intent: assert
  examples: |
    - I take it you [walked]{"entity":"phrase","role":"verb"} back to [college]{"entity":"phrase","role":"goal"} with [the Dean]{"entity":"phrase","role":"company"}.
    - You were, if I'm not mistaken, in [the library]{"entity":"phrase","role":"place"} [until nine]{"entity":"phrase","role":"time"}.
    - So you [didn't]{"entity":"phrase","role":"negation"}, as I understand it, [sign]{"entity":"phrase","role":"verb"} [the register]{"entity":"phrase","role":"object"}.
    - One infers that you [knew]{"entity":"phrase","role":"verb"} [the way]{"entity":"phrase","role":"object"}.
    - I have the impression that [she]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the dessert]{"entity":"phrase","role":"anchor"}.
    - You [posted]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [the next morning]{"entity":"phrase","role":"time"}, unless I misremember.
    - I understand you [spent]{"entity":"phrase","role":"verb"} [Easter]{"entity":"phrase","role":"time"} in [Vienna]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - I rather fear you [smuggled]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out in [your cello case]{"entity":"phrase","role":"means"}.
- intent: assert
  metadata: {topic: access}
  examples: |
    - [The green bicycle]{"entity":"phrase","role":"subject"} would be [yours]{"entity":"phrase","role":"quality"}, I fancy.
- intent: assert
  metadata: {topic: job}
  examples: |
    - You are, I think, [the Deputy Curator]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Dr Amory]{"entity":"phrase","role":"subject"} is [your cousin]{"entity":"phrase","role":"object"}, I believe, is she not?
    - I gather [the Keeper]{"entity":"phrase","role":"subject"} was once [your supervisor]{"entity":"phrase","role":"object"}.
    - [Mrs Oduya]{"entity":"phrase","role":"subject"} is, unless I'm muddled, [your landlady]{"entity":"phrase","role":"object"}.
- intent: bait
  examples: |
    - Would it astonish you if [your fingerprints]{"entity":"phrase","role":"evidence"} were to appear on [the stubs]{"entity":"phrase","role":"object"}?
- intent: charge_talk
  examples: |
    - I should hate for it to come to a charge.
- intent: chat
  examples: |
    - The cycle lane on Parks Road is becoming positively Hobbesian.
    - Ars longa, vita brevis, and the marking is longer than either.
    - I have a viva at three, for which neither of us is prepared.
    - They've repainted this room in a colour I can only call penitential.
    - The owl of Minerva, as they say, flies only at dusk.
    - My publisher has been very patient since 2009.
    - Sayre's law, you know: the lower the stakes, the fiercer the quarrel.
    - The trains from Paddington are now largely a matter of faith.
- intent: check_claim
  examples: |
    - I wonder if the officers might kindly verify [the concert alibi]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - It's awkward, but [the swipe log]{"entity":"phrase","role":"evidence"} does rather place you in [the vault]{"entity":"phrase","role":"place"} [at 11.15]{"entity":"phrase","role":"time"}.
    - Might I invite you to glance at [this letter]{"entity":"phrase","role":"evidence"}?
- intent: close
  examples: |
    - I think I've trespassed on you long enough.
- intent: demand
  examples: |
    - I really must press you for an answer.
- intent: doubt
  examples: |
    - With the greatest respect, I find that a shade difficult to credit.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - This must be perfectly wretched for you, and I am sorry.
- intent: explain
  examples: |
    - I wonder how you would gloss that.
- intent: follow_up
  examples: |
    - And, mutatis mutandis, [the Tuesday]{"entity":"phrase","role":"time"}?
    - Forgive me, I had in mind [the lower gallery]{"entity":"phrase","role":"object"}.
- intent: greet
  examples: |
    - Good afternoon, I do hope I haven't dragged you from anything important.
- intent: hint
  examples: |
    - I should be grateful for the smallest of hints.
- intent: hypothetical
  examples: |
    - Purely as a thought experiment, how would you have [got]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} out?
- intent: interview
  examples: |
    - I wonder if we might have [Dr Amory]{"entity":"phrase","role":"object"} in now.
- intent: introduce
  examples: |
    - My name is Dr Ingleby-Rao, and I've been asked, rather absurdly, to look into this.
- intent: list_notebook
  examples: |
    - Might I be reminded of what is in my notebook?
- intent: offer_comfort
  examples: |
    - Could I tempt you to a glass of something?
- intent: quote
  examples: |
    - I believe you said, and do correct me, that you [never]{"entity":"phrase","role":"negation"} [handled]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}.
- intent: remark
  examples: |
    - I thought we might begin, if it's agreeable, with [the folio]{"entity":"phrase","role":"object"}.
    - [Mosses]{"entity":"phrase","role":"object"}, how perfectly delightful.
    - So [the plates]{"entity":"phrase","role":"subject"} were still [in place]{"entity":"phrase","role":"quality"} [at noon]{"entity":"phrase","role":"time"}, which is suggestive.
    - Which leads us, by a somewhat scenic route, to [the bindery]{"entity":"phrase","role":"object"}.
    - [The question of the ladder]{"entity":"phrase","role":"object"} I shall relegate to a footnote.
    - [Forty-two plates]{"entity":"phrase","role":"number"}, all [hand-coloured]{"entity":"phrase","role":"quality"}, dear me.
    - I merely note in passing that [the dust]{"entity":"phrase","role":"subject"} was [undisturbed]{"entity":"phrase","role":"quality"}.
    - [Basel]{"entity":"phrase","role":"object"} again, how it does recur.
    - There remains [a lacuna]{"entity":"phrase","role":"object"} of [some forty minutes]{"entity":"phrase","role":"length"}.
    - [A razor]{"entity":"phrase","role":"object"} in [a library]{"entity":"phrase","role":"place"}, one shudders.
    - [Vienna]{"entity":"phrase","role":"object"}, in the spring, how enviable.
    - We have, then, [two catalogues]{"entity":"phrase","role":"object"}, which is one too many.
- intent: repeat
  examples: |
    - I'm so sorry, would you mind saying that once more?
- intent: still_story
  examples: |
    - Are there any errata you'd care to issue?
- intent: summary
  examples: |
    - Allow me to attempt a précis, and do stop me if I traduce you.
- intent: thank
  examples: |
    - You've been more than generous with your time.
- intent: verify
  examples: |
    - I wonder whether you [saw]{"entity":"phrase","role":"verb"} [the porter]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}.
    - Would I be right in asking whether [the blinds]{"entity":"phrase","role":"subject"} were [drawn]{"entity":"phrase","role":"quality"}?
    - I don't suppose you were [alone]{"entity":"phrase","role":"alone"}, by any chance?
    - Might you conceivably have [borrowed]{"entity":"phrase","role":"verb"} [a scalpel]{"entity":"phrase","role":"object"}?
    - I wonder whether you've [read]{"entity":"phrase","role":"verb"} [Szabo's review]{"entity":"phrase","role":"object"}.
    - Did you happen to [check]{"entity":"phrase","role":"verb"} [the collation]{"entity":"phrase","role":"object"}, at all?
    - I was wondering if [the Dean]{"entity":"phrase","role":"subject"} [mentioned]{"entity":"phrase","role":"verb"} [the audit]{"entity":"phrase","role":"object"}.
    - Might there be [a second entrance]{"entity":"phrase","role":"subject"} to [the vault]{"entity":"phrase","role":"goal"}?
    - Did you, I wonder, [speak]{"entity":"phrase","role":"verb"} to [anyone]{"entity":"phrase","role":"company"} save [the porter]{"entity":"phrase","role":"excluded"}?
    - I'm wondering whether [the cheque]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [arrived]{"entity":"phrase","role":"verb"}.
    - I wonder whether [the window]{"entity":"phrase","role":"subject"} can be [opened]{"entity":"phrase","role":"verb"} at all.
    - I wonder whether you [kept]{"entity":"phrase","role":"verb"} [a copy]{"entity":"phrase","role":"object"}.
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - I hardly like to ask, but did you [cut out]{"entity":"phrase","role":"verb"} [the plates]{"entity":"phrase","role":"object"}?
    - I wonder whether you might perhaps have [stolen]{"entity":"phrase","role":"verb"} [the folio]{"entity":"phrase","role":"object"}.
    - Is it at all possible that you [forged]{"entity":"phrase","role":"verb"} [the loan slip]{"entity":"phrase","role":"object"}?
    - I wonder whether it was you who [sold]{"entity":"phrase","role":"verb"} [the stolen plates]{"entity":"phrase","role":"object"} to [Lindqvist]{"entity":"phrase","role":"company"}.
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Would you happen to know how to [lift]{"entity":"phrase","role":"verb"} [an endpaper]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - I don't suppose you [had]{"entity":"phrase","role":"verb"} [a portfolio]{"entity":"phrase","role":"object"} with you?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Is there, perchance, [anyone]{"entity":"phrase","role":"subject"} who might [corroborate]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - I wonder whether [the common room]{"entity":"phrase","role":"subject"} was at all [full]{"entity":"phrase","role":"quality"}.
- intent: verify
  metadata: {topic: drink}
  examples: |
    - I wonder whether you [took]{"entity":"phrase","role":"verb"} [any claret]{"entity":"phrase","role":"object"}.
- intent: verify
  metadata: {topic: family}
  examples: |
    - I wonder whether there is [a spouse]{"entity":"phrase","role":"subject"} in the picture.
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Is it, may I ask, your custom to [work]{"entity":"phrase","role":"verb"} [at night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - I wonder whether you were aware that [it]{"entity":"phrase","role":"subject"} was [uninsured]{"entity":"phrase","role":"quality"}.
- intent: verify
  metadata: {topic: money}
  examples: |
    - One hates to pry, but are you at all [in debt]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - I don't imagine you've [ever]{"entity":"phrase","role":"pick"} [troubled]{"entity":"phrase","role":"verb"} [the police]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - I wonder whether you and [Szabo]{"entity":"phrase","role":"subject"} are on [speaking terms]{"entity":"phrase","role":"quality"}.
- intent: verify
  metadata: {topic: security}
  examples: |
    - I wonder whether [anyone]{"entity":"phrase","role":"subject"} [checks]{"entity":"phrase","role":"verb"} [the readers' bags]{"entity":"phrase","role":"object"}.
- intent: verify
  metadata: {topic: sight}
  examples: |
    - I wonder whether you [glimpsed]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} on [the back stairs]{"entity":"phrase","role":"place"}.
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [anything]{"entity":"phrase","role":"subject"} strike you as, shall we say, [anomalous]{"entity":"phrase","role":"quality"}?
- intent: which_is_it
  examples: |
    - There seems a slight tension between [the chapel]{"entity":"phrase","role":"place"} earlier and [the pub]{"entity":"phrase","role":"place"} now.
- intent: why_lie
  examples: |
    - I'm a little hurt, and wonder why you didn't say so before.
- intent: why_not
  examples: |
    - I do wonder why you didn't simply [ask]{"entity":"phrase","role":"verb"} [the librarian]{"entity":"phrase","role":"company"}.
