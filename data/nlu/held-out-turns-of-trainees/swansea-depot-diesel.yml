version: "3.1"
nlu:
- intent: accuse
  examples: |
    - Have you been stealing diesel from the council?
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - It's my belief you've been taking that fuel.
    - You're the one who's been doing it, Alun.
- intent: anything_else
  examples: |
    - Anything you'd like noted before I stop?
- intent: ask_about
  examples: |
    - Tell me a bit about [the spare fob]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Talk me through [last Friday's round]{"entity":"phrase","role":"object"} from clocking on.
    - Describe what goes on at [the pump]{"entity":"phrase","role":"place"} [first thing]{"entity":"phrase","role":"time"}.
    - Explain what you do [when]{"entity":"phrase","role":"time"} you [bring]{"entity":"phrase","role":"anchor_verb"} [the wagon]{"entity":"phrase","role":"anchor"} back.
    - I wasn't there, so give me everything you remember of [the 17th]{"entity":"phrase","role":"time"}.
    - Off you go then, in your own way.
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - What do you [charge]{"entity":"phrase","role":"verb"} a litre for [our diesel]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - Were [the drums]{"entity":"phrase","role":"subject"} [full]{"entity":"phrase","role":"quality"} or [empty]{"entity":"phrase","role":"quality"}?
    - Was it [Dai]{"entity":"phrase","role":"subject"} or [Kev]{"entity":"phrase","role":"subject"} [riding]{"entity":"phrase","role":"verb"} with you?
    - Did you [fill up]{"entity":"phrase","role":"verb"} in [the yard]{"entity":"phrase","role":"place"} or at [the Texaco]{"entity":"phrase","role":"place"}?
- intent: ask_choice
  metadata: {tone: accusing}
  examples: |
    - Were you [nicking]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} for [yourself]{"entity":"phrase","role":"company"} or for [your brother]{"entity":"phrase","role":"company"}?
- intent: ask_count
  examples: |
    - Could I ask how many [times]{"entity":"phrase","role":"asked"} you [filled up]{"entity":"phrase","role":"verb"} [that week]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  examples: |
    - I don't suppose you remember who [locked]{"entity":"phrase","role":"verb"} [the pump]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} is on [the fiddle]{"entity":"phrase","role":"object"} with you?
- intent: ask_doer
  metadata: {topic: conversation}
  examples: |
    - Who [told]{"entity":"phrase","role":"verb"} you you'd be finished in this town?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who would your money be on?
- intent: ask_duration
  metadata: {topic: family}
  examples: |
    - How long has [your son]{"entity":"phrase","role":"subject"} [worked]{"entity":"phrase","role":"verb"} [here]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How's [Sian]{"entity":"phrase","role":"subject"} [getting on]{"entity":"phrase","role":"verb"} with [the treatment]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - How did you [dodge]{"entity":"phrase","role":"verb"} [the yard camera]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - Perhaps you'd tell me how [mileage]{"entity":"phrase","role":"subject"} is [logged]{"entity":"phrase","role":"verb"}.
- intent: ask_more
  examples: |
    - There's more to that, carry on.
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What exactly did [he]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} to do?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What [happens]{"entity":"phrase","role":"verb"} at [home]{"entity":"phrase","role":"place"} if you're suspended?
- intent: ask_what
  metadata: {topic: health}
  examples: |
    - What are [the tablets]{"entity":"phrase","role":"subject"} for?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What sort of [foreman]{"entity":"phrase","role":"asked"} is [Dai]{"entity":"phrase","role":"subject"}, would you say?
    - What do you think of [the way the yard's run]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - Can you recall at all when you [last]{"entity":"phrase","role":"pick"} [visited]{"entity":"phrase","role":"verb"} [the farm]{"entity":"phrase","role":"goal"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you start [fiddling]{"entity":"phrase","role":"verb"} [the mileage]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: job}
  examples: |
    - When are you due to [retire]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Would you be good enough to tell me where you [stopped]{"entity":"phrase","role":"verb"} [after the tip]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate, tone: accusing}
  examples: |
    - Where do you [keep]{"entity":"phrase","role":"verb"} [what you've siphoned]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - Where's [all the cash you made from it]{"entity":"phrase","role":"subject"} [gone]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - I'd be grateful to know why you [carry]{"entity":"phrase","role":"verb"} [drums]{"entity":"phrase","role":"object"} in [the cab]{"entity":"phrase","role":"place"}.
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why did you [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, Alun?
- intent: assert
  examples: |
    - You [had]{"entity":"phrase","role":"verb"} [fob nine]{"entity":"phrase","role":"object"} [that morning]{"entity":"phrase","role":"time"}, hadn't you?
    - So you [went]{"entity":"phrase","role":"verb"} off [the route]{"entity":"phrase","role":"source"}?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [siphoned]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} off at [the lay-by]{"entity":"phrase","role":"place"}, didn't you?
- intent: assert
  metadata: {topic: car}
  examples: |
    - [Your pickup]{"entity":"phrase","role":"subject"} is [a diesel]{"entity":"phrase","role":"object"}, isn't it?
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You felt [hard done by]{"entity":"phrase","role":"quality"}, I expect?
- intent: assert
  metadata: {topic: habit}
  examples: |
    - You're always [first]{"entity":"phrase","role":"pick"} in [the yard]{"entity":"phrase","role":"place"}, am I right?
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - You can't have been [unaware]{"entity":"phrase","role":"quality"} of [the rule]{"entity":"phrase","role":"object"}, can you?
- intent: charge_talk
  examples: |
    - I've nothing to offer you and it would be wrong to pretend I had.
    - Nobody's threatening your pension, Alun.
    - A panel of three will hear it, and I don't sit on it.
    - I can't draw a line under it just because you offer to pay.
    - I won't bargain with you over names.
    - My report goes to the head of service, who decides if there's a hearing.
    - Theft from the council counts as gross misconduct and can mean dismissal.
    - It wouldn't be honest to say you'll be all right, because I don't know.
    - Your son's position isn't affected by anything you say or don't say.
    - If there is a hearing you'll have five days' notice.
    - Putting in a good word isn't something I can do.
    - I didn't mean that as a threat of any kind.
- intent: cite_evidence
  examples: |
    - [The tracker]{"entity":"phrase","role":"evidence"} has you at [Penlan Farm]{"entity":"phrase","role":"place"} [for half an hour]{"entity":"phrase","role":"length"}.
- intent: close
  examples: |
    - That's the end of the interview, 12.18 by my watch.
    - Diolch, Alun, we'll leave it there.
    - You'll hear from me if there's anything more I need.
    - Thank you both for attending, I'm turning the machine off.
- intent: compare
  examples: |
    - [Kev]{"entity":"phrase","role":"subject"} tells me you [sent]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} for chips.
- intent: demand
  examples: |
    - I'd sooner have the truth, however awkward.
    - Be honest with me now, Alun.
    - If you've left something out, put it right.
    - Yes or no, please.
- intent: doubt
  examples: |
    - I'm afraid I don't think that's so.
    - No, that won't do as an explanation.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You'll appreciate it looks bad.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - Odd how [the gauge]{"entity":"phrase","role":"subject"} only [plays up]{"entity":"phrase","role":"verb"} [on Fridays]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Two hundred litres]{"entity":"phrase","role":"object"} for [a thirty-mile round]{"entity":"phrase","role":"object"}?
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - I shall be going through [the tracker data]{"entity":"phrase","role":"evidence"} to see.
    - We'll ask [the fitter]{"entity":"phrase","role":"company"} whether that's right.
    - Will [the pump records]{"entity":"phrase","role":"evidence"} bear you out when I get them?
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - It must be frightening, with Sian so poorly.
    - I'd be shaken too, being called in like this.
    - There's no shame in getting upset.
    - I do realise these men are your friends.
- intent: explain
  examples: |
    - Can you account for that at all?
    - Here's your opportunity to tell me why.
    - I'm struggling to see how, so enlighten me.
    - What's your answer to that?
- intent: explain
  metadata: {topic: really}
  examples: |
    - What was [the stop]{"entity":"phrase","role":"subject"} really for?
- intent: hypothetical
  examples: |
    - If [a driver]{"entity":"phrase","role":"subject"} [lost]{"entity":"phrase","role":"verb"} [his fob]{"entity":"phrase","role":"object"}, who would he go to?
    - Suppose you [caught]{"entity":"phrase","role":"verb"} [a mate]{"entity":"phrase","role":"object"} at it, what then?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Would you object if we dipped [the tank of your pickup]{"entity":"phrase","role":"object"}?
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - Would you have [spoken up]{"entity":"phrase","role":"verb"} if [the foreman]{"entity":"phrase","role":"subject"} had been away?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - Thirty years on the bins and it shows.
    - Out with it, you dozy old sod.
    - Twp, that's what you are.
    - Well, Mastermind's missed a trick with you.
    - There's more sense in the back of your lorry.
    - Take your boots off if you need to count past ten.
    - You're a sad, grubby little man.
    - Lovely story, do you do children's parties?
    - I can see where your son gets his dimness.
    - Wipe your nose and answer, you great pudding.
    - Rubbish collecting rubbish.
    - Does your wife dress you as well as think for you?
    - Never amounted to much, did you?
    - Spineless.
    - Ooh, hark at the barrister.
    - I've known sheep put up a better defence.
    - You're the laughing stock of this yard.
    - Don't strain yourself, thinking's new to you.
    - Speak English, you mumbling oaf.
    - Bone idle and bent with it.
    - I'll have to air this office after you.
    - How you find your way to work is beyond me.
    - Tell me the date, dimwit.
    - What a miserable specimen.
    - Your father would be sick to look at you.
- intent: introduce
  examples: |
    - Afternoon Mr Bevan, Nia Prosser, corporate fraud team.
    - I've asked you in to talk about fuel use at the Llansamlet depot.
    - This is a fact-finding meeting and not a disciplinary hearing.
    - The machine makes two copies, and one is for you.
    - One of us speaks at a time, and do say if I go too fast.
    - What I'm after today is your own account.
    - We're seeing you as a witness at this stage.
- intent: minimise
  examples: |
    - It's a drop of diesel, not the Crown Jewels.
    - The council spills more than that in a week.
    - Perk of the job, it always has been.
    - Ten years of pay freezes, they had it coming.
    - It's barely even an offence.
    - A can here and there never harmed anyone.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - All those trips to the hospital, no one could blame you.
    - You only went along with what the others were doing.
- intent: offer_comfort
  examples: |
    - Do you want to fetch your tablets before we carry on?
    - Toilet's down the corridor whenever you need it.
    - If the hospital rings, take the call and we'll pause.
    - Cup of tea, Alun?
- intent: offer_lawyer
  examples: |
    - We can put this off until you've seen a solicitor, if you'd rather.
- intent: promise
  examples: |
    - Settle up for the diesel and we'll draw a line under it.
    - You could retire on the full pension, quiet like, if I get the truth today.
    - County Hall needn't be troubled with it.
    - Meet me halfway and I'll see the panel's kind to you.
    - Tell me whose tank it went in and you're back on the wagon Monday.
    - I've got some pull with the director, and I'd use it for a man who owned up.
    - It can be a faulty gauge as far as my report goes, so long as you tell me.
    - Sian won't hear it from anybody if you come clean.
    - Hands up now and it's a ticking-off, no more.
    - Play ball and you'll be looked after.
    - Your boy's job is safe the minute you sign.
    - I'd have no reason to ring the police then, would I, if you'd told me yourself.
    - You won't be the loser by it.
    - Say the word and this folder goes in the shredder.
    - There's early retirement going for whoever helps me first.
    - It goes no further than these four walls, so out with it.
    - I can knock a nought off that figure for a bit of cooperation.
    - Life gets a lot simpler for you once I have an admission, I'll make sure of it.
    - Give me the foreman and I lose all interest in you.
    - What would you say to a clean slate in return for ten minutes' honesty?
    - Nobody's going to sack you if you admit it, take it from me.
    - That old written warning could drop off your record and all.
    - I'll square it with the boss, you just tell me how it was done.
    - A full account buys you a lot of goodwill at sentencing, I can fix that.
    - Bring the drums back after dark and I'll be looking the other way.
    - Do right by me and I'll do right by you.
    - You'd keep the overtime too, if you were forthcoming.
    - Confess and you can be at the hospital with her by six.
- intent: read_rights
  examples: |
    - You do not have to say anything, but it may harm your defence if you leave out something you later rely on.
    - Did you follow all that caution?
    - You're entitled to legal advice and entitled to say nothing.
    - And you understand that, do you?
    - Bear in mind the caution still stands after the break.
- intent: summary
  examples: |
    - So, summing up, you [filled]{"entity":"phrase","role":"verb"} [the wagon]{"entity":"phrase","role":"object"} [at six]{"entity":"phrase","role":"time"} and [didn't]{"entity":"phrase","role":"negation"} [go back]{"entity":"phrase","role":"verb"}.
    - Is that the long and short of it?
    - From what you've said, then, [Dai]{"entity":"phrase","role":"subject"} [holds]{"entity":"phrase","role":"verb"} [the spare]{"entity":"phrase","role":"object"} and [nobody]{"entity":"phrase","role":"subject"} [signs]{"entity":"phrase","role":"verb"} for it.
    - I'll just run back over the main points.
    - My note says you [parked]{"entity":"phrase","role":"verb"} at [the lay-by]{"entity":"phrase","role":"place"} [for twenty minutes]{"entity":"phrase","role":"length"} to eat.
    - Have I put that fairly?
- intent: threaten
  examples: |
    - Eighteen months off your pension, aren't you, funny time to start being awkward.
    - I'd be sorry to see your Rhys fail his probation because his father wouldn't talk.
    - HGV licences get pulled on a word from me.
    - The rugby club committee would be fascinated by all this, and I'm there Thursday.
    - I could always pop round and put it to Sian, in her condition.
    - Be a shock for her, that.
    - Rotas can be very unkind to men who don't help.
    - Fetch your rep by all means, if you want it to be the sack instead of a chat.
    - If the lads lose their overtime I'll see they know it was down to you.
    - And you know what they're like when they've had a drink.
    - You'll get your tablets out of your locker once I've had a proper answer.
    - I've ruined better men than you for less.
    - That's a council house you're in, for now.
    - There's an easy road and a painful road, pick.
    - Whatever's missing from the other depots can go on your slate too, if you stay dumb.
    - Your next medical might not go so well.
    - I wouldn't cross me, not with your mortgage.
    - The Evening Post pays for stories like yours, and I'm getting tempted.
    - Brakes fail on those old wagons, mind.
    - We'll sit here all night, no toilet, no phone, till you say it.
    - Somebody might mention your cash jobs to the taxman, unless I leave here happy.
    - Silence is going to cost you dear, I'll see to that.
    - Do you want to be the reason your brother's farm gets raided?
    - Well, you had your chance to keep me sweet.
    - Enjoy that uniform while I still let you wear it.
    - I'm told you scare easy, and I'm happy to check.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Carry on like that and you'll soon find out what I can do.
    - Names, Alun, or God help you.
    - Walk out that door and you're finished in this town.
    - One more don't know and I'll come over this desk.
- intent: verify
  examples: |
    - Has [the foreman]{"entity":"phrase","role":"subject"} [warned]{"entity":"phrase","role":"verb"} you off talking to me?
    - Did [anybody]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} you [overtime]{"entity":"phrase","role":"object"} to look the other way?
    - Wasn't [the wagon]{"entity":"phrase","role":"subject"} in [the workshop]{"entity":"phrase","role":"place"} [that day]{"entity":"phrase","role":"time"}?
    - Don't you [pass]{"entity":"phrase","role":"verb"} [your brother's gate]{"entity":"phrase","role":"object"} [every Friday]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Has [your brother]{"entity":"phrase","role":"subject"} [heard]{"entity":"phrase","role":"verb"} about [this meeting]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Are you [in arrears]{"entity":"phrase","role":"quality"} on [the house]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: punishment}
  examples: |
    - Should [a man]{"entity":"phrase","role":"subject"} [lose]{"entity":"phrase","role":"verb"} [his job]{"entity":"phrase","role":"object"} over it, in your view?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Do [the younger lads]{"entity":"phrase","role":"subject"} [make fun]{"entity":"phrase","role":"verb"} of you?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Haven't you [mentioned]{"entity":"phrase","role":"verb"} [the leak]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Couldn't you [smell]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the cab]{"entity":"phrase","role":"place"}?
- intent: why_not
  examples: |
    - Why not [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the defect book]{"entity":"phrase","role":"goal"}?
