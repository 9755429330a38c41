version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You robbed that van.
    - It was you.
- intent: anything_else
  examples: |
    - Anything to add?
    - Anything I missed?
    - More to say before we stop?
- intent: apologise
  examples: |
    - My error. Stupid of me.
    - Sorry, slow today.
- intent: ask_about
  examples: |
    - Tell me about [Vusi]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the passenger]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - [Friday]{"entity":"phrase","role":"time"}. Everything.
    - Your version, from the top.
    - Describe [the morning]{"entity":"phrase","role":"time"}.
    - Take me through [the drive]{"entity":"phrase","role":"object"}.
    - Explain [your day]{"entity":"phrase","role":"object"}, all of it.
- intent: ask_amount
  examples: |
    - [Paid]{"entity":"phrase","role":"verb"} how much for [the car]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - [Highway]{"entity":"phrase","role":"means"} or [back roads]{"entity":"phrase","role":"means"}?
    - [Yours]{"entity":"phrase","role":"quality"} or [borrowed]{"entity":"phrase","role":"quality"}?
    - [Morning]{"entity":"phrase","role":"time"} or [afternoon]{"entity":"phrase","role":"time"}?
- intent: ask_count
  examples: |
    - How many [phones]{"entity":"phrase","role":"asked"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - You [stabbed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} how many [times]{"entity":"phrase","role":"asked"}?
- intent: ask_doer
  examples: |
    - Who [hit]{"entity":"phrase","role":"verb"} you?
    - Who [said]{"entity":"phrase","role":"verb"} "talk and die"?
    - Who [held]{"entity":"phrase","role":"verb"} [the gun]{"entity":"phrase","role":"object"} to [her head]{"entity":"phrase","role":"goal"}?
    - Know who [drove]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: informant, tone: accusing}
  examples: |
    - Who [tipped]{"entity":"phrase","role":"verb"} you off about [the van]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - [After ten]{"entity":"phrase","role":"time"}, doing what?
- intent: ask_duration
  examples: |
    - At [the garage]{"entity":"phrase","role":"place"} how long?
- intent: ask_duration
  metadata: {topic: decision, tone: accusing}
  examples: |
    - How long did you [plan]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - [Threatened]{"entity":"phrase","role":"verb"} how?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - [Got]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} how?
- intent: ask_more
  examples: |
    - Continue.
    - More detail.
- intent: ask_what
  examples: |
    - [Promised]{"entity":"phrase","role":"verb"} what?
- intent: ask_when
  examples: |
    - Can you say when you [left]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Mind saying where you [parked]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where'd you [dump]{"entity":"phrase","role":"verb"} [the rifle]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: family}
  examples: |
    - [Your mother]{"entity":"phrase","role":"subject"} [lives]{"entity":"phrase","role":"verb"} where?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - [The cash]{"entity":"phrase","role":"subject"}, from where?
- intent: ask_where
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - Where's [your share]{"entity":"phrase","role":"subject"}?
- intent: ask_who
  examples: |
    - [Met]{"entity":"phrase","role":"verb"} whom?
- intent: ask_why
  examples: |
    - Why [insult]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}?
    - Why [new plates]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why [shoot]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - [Bribe]{"entity":"phrase","role":"verb"} [the dispatcher]{"entity":"phrase","role":"object"}, did you?
    - You [drove]{"entity":"phrase","role":"verb"}, right?
    - [Never]{"entity":"phrase","role":"negation"} [stopped]{"entity":"phrase","role":"verb"}, correct?
    - You [followed]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"}.
    - I think you [waited]{"entity":"phrase","role":"verb"} at [the off-ramp]{"entity":"phrase","role":"place"}.
    - [Your car]{"entity":"phrase","role":"subject"} was [there]{"entity":"phrase","role":"place"} [at nine]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - [Knew]{"entity":"phrase","role":"verb"} [the route]{"entity":"phrase","role":"object"}, didn't you?
- intent: charge_talk
  examples: |
    - No promises.
    - Not a threat. Procedure.
    - Docket goes to the prosecutor.
    - Court decides bail, not me.
    - Can't offer you anything.
    - Everything's on record.
    - First appearance within forty-eight hours.
    - Charges may follow.
    - Silence won't add a count.
    - I don't trade.
    - Talking won't buy you bail.
    - Identity parade next, then a decision.
    - Your permit's not my business.
    - Sentence is the judge's job.
- intent: cite_evidence
  examples: |
    - [Your SMS]{"entity":"phrase","role":"evidence"}: "Open the van or die."
    - [Voice note]{"entity":"phrase","role":"evidence"}, your voice: "Snitch and I'll burn you."
    - [Vusi's text]{"entity":"phrase","role":"evidence"} says "drive and get fifty grand".
    - [Footage]{"entity":"phrase","role":"evidence"} shows you [kicking]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
- intent: close
  examples: |
    - Interview ends 16:05. Thank you.
    - Done for now, thanks.
    - Ten past nine, tape off.
- intent: compare
  examples: |
    - [Thandi]{"entity":"phrase","role":"subject"} says you [left]{"entity":"phrase","role":"verb"} [at five]{"entity":"phrase","role":"time"}.
- intent: demand
  examples: |
    - Answer, please.
- intent: doubt
  examples: |
    - Don't believe you.
    - Not true.
    - Doesn't add up.
    - That's a lie.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [Phone]{"entity":"phrase","role":"subject"} [off]{"entity":"phrase","role":"quality"} [that exact hour]{"entity":"phrase","role":"time"}. Convenient.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Three hours]{"entity":"phrase","role":"length"} [washing]{"entity":"phrase","role":"verb"} [one car]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We'll check [the cameras]{"entity":"phrase","role":"evidence"}.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I'll listen. Promise.
    - You'll be treated fairly.
    - Nobody hurts you here.
    - You're scared. I get it.
    - Hard night, I know.
- intent: explain
  examples: |
    - Explain.
    - Your explanation?
    - Account for that.
    - Help me with that.
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - Moron.
    - Scum.
    - Genius. Truly.
    - Shack trash.
    - Born stupid?
    - You reek.
    - Ugly and useless.
    - Coward.
    - Cry more, princess.
    - Voetsek, you dog.
    - Border-jumping cockroach.
    - You're nothing.
    - Need pictures, schoolboy?
    - Fake watch, fake man.
    - Some father you are.
    - Bloody domkop.
    - A brick thinks faster.
    - Pathetic.
    - Too fat to run, were you?
    - Lying sack of shit.
    - Your mother raised rubbish.
    - Slow clap for the big gangster.
- intent: introduce
  examples: |
    - Warrant Officer Botha, Serious Crimes.
    - This is about Friday's cash van.
    - You talk, I listen, then questions.
    - Don't know, say so.
    - We're recording, sound and video.
- intent: minimise
  examples: |
    - Only the bank's money.
    - You just drove. Hardly a crime.
    - All insured. No harm done.
    - Guard drew first. His fault.
    - Flesh wound. No big thing.
    - Small job, really.
    - Happens every day here.
    - One phone call. That's barely helping.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - No work, hungry kids. Anyone would.
    - You got dragged along, not your doing.
- intent: offer_comfort
  examples: |
    - Water?
    - Toilet, just ask.
    - Food's coming either way.
    - Need your pills?
    - Cuffs too tight? I'll loosen them.
- intent: offer_lawyer
  examples: |
    - Attorney?
    - Legal Aid's free. Want them?
    - Lawyer first, if you like.
- intent: promise
  examples: |
    - Talk and you walk.
    - One name, bail tonight.
    - Confess. I'll handle the magistrate.
    - Five thousand rand for the address.
    - Help me, gun charge goes.
    - Off the record. Won't be used.
    - Want to go home? Sign.
    - Dockets vanish, for friends.
    - Admit it, no jail.
    - Immunity for the shooter's name. Deal?
    - I'll put in a word if you do.
    - You talk, I fix your permit.
    - Cooperate and I halve it.
    - I reward honesty. Generously.
    - Single cell and cigarettes, for a statement.
    - Tell me and you keep your job.
    - What's your price for talking? I can meet it.
    - Give me Vusi, you're just a witness.
    - Truth now, theft only, no robbery.
    - Your brother goes free if you own it.
    - Say it and this ends. No charges.
    - Could be worth your while, talking to me.
    - Show me the cash, keep a bundle.
    - Suspended sentence, guaranteed, if you sign.
    - Favour for a favour.
    - Would bail loosen your tongue?
    - Open up and I'll go easy.
    - Prosecutor's a friend. Give me a reason to call her.
- intent: quote
  examples: |
    - You said [he]{"entity":"phrase","role":"subject"}'d [shoot]{"entity":"phrase","role":"verb"} [your kids]{"entity":"phrase","role":"object"}.
    - "[Stupid old man]{"entity":"phrase","role":"object"}." Your words.
- intent: read_rights
  examples: |
    - You may stay silent.
    - Anything you say is evidence.
    - Still under caution.
    - Nobody can force a confession from you.
    - Rights understood?
- intent: remark
  examples: |
    - [I]{"entity":"phrase","role":"subject"}'m useless with [maps]{"entity":"phrase","role":"object"}.
- intent: summary
  examples: |
    - Summary: [left]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"source"} [at six]{"entity":"phrase","role":"time"}, [taxi]{"entity":"phrase","role":"means"} to [Bree]{"entity":"phrase","role":"goal"}, [worked]{"entity":"phrase","role":"verb"} [till two]{"entity":"phrase","role":"time"}.
    - Got that right?
    - Recap. [Vusi]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"}, you [lent]{"entity":"phrase","role":"verb"} [the BMW]{"entity":"phrase","role":"object"}, [got]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back [Sunday]{"entity":"phrase","role":"time"}.
    - Fair summary?
    - So in short, [alone]{"entity":"phrase","role":"alone"} at [the car wash]{"entity":"phrase","role":"place"}, [two hours]{"entity":"phrase","role":"length"}, [saw]{"entity":"phrase","role":"verb"} [nothing]{"entity":"phrase","role":"object"}.
    - Anything wrong in that?
    - To sum up: [three men]{"entity":"phrase","role":"subject"}, [one rifle]{"entity":"phrase","role":"object"}, you [stayed]{"entity":"phrase","role":"verb"} in [the car]{"entity":"phrase","role":"place"}.
- intent: threaten
  examples: |
    - No name, no water.
    - Want the plastic bag?
    - Sign. Or your wife's next.
    - Your kids. Welfare. Tonight. Unless you talk.
    - Stay quiet and I make it murder.
    - Lawyer after the confession.
    - Toilet when you answer.
    - Keep this up and you're on the bus to Beitbridge.
    - The 28s have a spare bunk. Want it?
    - Nice teeth. Keep them.
    - You sleep when I'm satisfied.
    - I'll tell the crew you sang.
    - Long drop from the tenth floor, Sipho.
    - Address, or I ring your boss and get you fired.
    - Front page tomorrow, your face, unless I hear something.
    - Shall I tell your wife about Thandi?
    - Your pills stay with me till then.
    - Don't make me fetch the dog.
    - Your mother's house could burn.
    - Camera's off. Think carefully.
    - Worried for you. Silent men don't last the weekend here.
    - Choose: statement or hospital.
    - I can plant the gun.
    - Every shrug costs you another count.
    - Fancy a drive to the mine dump, just us?
    - Cuffs get tighter from here.
    - Hungry? Stay that way till you talk.
    - The street would love to know who shot that guard. I could drop you there.
    - I know your daughter's school.
    - Ten seconds, then it hurts.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Talk or bleed.
    - I'll break that hand.
    - Names. Now. Or else.
    - You'll be sorry.
    - Lie again and I shoot you.
- intent: verify
  examples: |
    - [Anyone]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} you?
    - [Vusi]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} you [a cut]{"entity":"phrase","role":"object"}?
    - [Assaulted]{"entity":"phrase","role":"verb"} [since arrest]{"entity":"phrase","role":"time"}?
    - [Treated]{"entity":"phrase","role":"verb"} [properly]{"entity":"phrase","role":"quality"}?
    - [Any promises]{"entity":"phrase","role":"subject"} [made]{"entity":"phrase","role":"verb"} to you?
    - [They]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} they'd kill your mother?
    - [Own]{"entity":"phrase","role":"verb"} [a firearm]{"entity":"phrase","role":"object"}?
    - [Call]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [Friday]{"entity":"phrase","role":"time"}?
    - [Alone]{"entity":"phrase","role":"alone"}, yes?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - You [threaten]{"entity":"phrase","role":"verb"} [the teller]{"entity":"phrase","role":"object"}?
    - You [shoot]{"entity":"phrase","role":"verb"} [the guard]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - [Kids]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - You [call]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [a coward]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - [Afraid]{"entity":"phrase","role":"quality"} of [Vusi]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [Hear]{"entity":"phrase","role":"verb"} [shots]{"entity":"phrase","role":"object"}?
