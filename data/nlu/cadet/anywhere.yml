version: "3.1"
nlu:
- intent: ask_about
  examples: |
    - Explain [your dealings with the supplier]{"entity":"phrase","role":"object"} to me.
    - Please describe [the argument]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Explain [your role in ordering stock]{"entity":"phrase","role":"object"}.
    - Could you explain [your part in the weekly count]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: procedure}
  examples: |
    - Explain [the process for signing off refunds]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Please describe what you [noticed]{"entity":"phrase","role":"verb"}.
    - Describe everything that you [did]{"entity":"phrase","role":"verb"} [that evening]{"entity":"phrase","role":"time"}.
    - Describe what [happened]{"entity":"phrase","role":"verb"} [next]{"entity":"phrase","role":"time"}.
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - How much of [the takings]{"entity":"phrase","role":"object"} did you [pocket]{"entity":"phrase","role":"verb"}?
    - How much did you [keep]{"entity":"phrase","role":"verb"} for yourself?
- intent: ask_choice
  metadata: {tone: accusing}
  examples: |
    - Was it [fraud]{"entity":"phrase","role":"quality"} or only [carelessness]{"entity":"phrase","role":"quality"}?
    - Were you [dishonest]{"entity":"phrase","role":"quality"}, or just [sloppy]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - How did you [get rid of]{"entity":"phrase","role":"verb"} [the body]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {tone: accusing}
  examples: |
    - When did you start [fiddling]{"entity":"phrase","role":"verb"} [the books]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where did you [stash]{"entity":"phrase","role":"verb"} [the cash]{"entity":"phrase","role":"object"}?
    - Where have you [hidden]{"entity":"phrase","role":"verb"} [the rings]{"entity":"phrase","role":"object"}?
    - where did you [dump]{"entity":"phrase","role":"verb"} [the knife]{"entity":"phrase","role":"object"}
- intent: ask_who
  metadata: {tone: accusing}
  examples: |
    - Who did you [sell]{"entity":"phrase","role":"verb"} [the stolen goods]{"entity":"phrase","role":"object"} to?
- intent: assert
  examples: |
    - I take it you [needed]{"entity":"phrase","role":"verb"} [the work]{"entity":"phrase","role":"object"}?
    - I imagine you were [angry]{"entity":"phrase","role":"quality"}?
- intent: assert
  metadata: {topic: knowledge}
  examples: |
    - Someone in your job would have [known]{"entity":"phrase","role":"verb"}.
    - A woman of your experience must have [noticed]{"entity":"phrase","role":"verb"}.
    - Anyone in your position would have [realised]{"entity":"phrase","role":"verb"}.
- intent: assert
  metadata: {topic: money}
  examples: |
    - I suppose you were [short of cash]{"entity":"phrase","role":"quality"}?
- intent: charge_talk
  examples: |
    - You'll be given a copy of your statement.
    - You will get a transcript afterwards.
    - You'll get your phone back when you leave.
    - I'll pass on everything that you've told me, exactly as you said it.
    - Fraud is a serious offence, and it can mean prison.
    - Burglary can carry a custodial sentence.
    - This is a serious allegation and could lead to dismissal.
    - Making a false statement is an offence.
    - The maximum penalty for this is ten years, so take advice if you want it.
    - What happens next is for the prosecutor to decide.
- intent: close
  examples: |
    - I'll be in touch if there's anything more.
    - We will contact you if we need anything further.
    - I may need to speak to you again, but that's all for now.
    - Interview ended at 3:20 pm.
    - interview terminated 11:05
- intent: insult
  examples: |
    - You couldn't organise a raffle, never mind a warehouse.
    - You couldn't manage a lemonade stand.
    - I wouldn't trust you to boil an egg.
    - A child could have done it better.
    - My dog tells better lies than you.
- intent: introduce
  examples: |
    - You can have a copy of the tape when we're done.
    - A copy of my notes will be sent to you.
    - I'd like to ask you about a break-in at the depot.
    - I want to talk to you today about some missing stock.
    - I'm going to ask you some questions about a fire on Sunday.
    - I am here to establish what happened.
    - My job is only to find out the facts.
    - I just want to get a clear picture.
    - All I want is to understand what went on.
    - Morning Mrs Hale, I'm DS Okoro.
    - Hello Tom, I'm Sergeant Prior.
    - Good afternoon Mr Vance, my name is Jo Lindqvist from internal audit.
    - hi, i'm pc dunn
    - Evening, Inspector Rao here.
    - You're here today as a witness, not a suspect.
    - I'm speaking to you only as a witness.
    - You are not under suspicion, I just need your account.
- intent: offer_comfort
  examples: |
    - We'll have a break every hour.
    - I'll let your husband know where you are.
    - I'll make sure someone collects your son.
    - I'll see that you get something to eat.
- intent: read_rights
  examples: |
    - You have the right to stay silent and the right to legal advice.
    - You may remain silent, and you may have a solicitor present.
    - You have the right to say nothing and the right to an attorney.
    - Do you understand that?
    - Do you understand the caution?
    - Do you understand?
    - Is that understood?
- intent: threaten
  examples: |
    - Carry on like this and you'll find out.
    - keep playing dumb and watch what I do
    - Lie to me once more and see where it gets you.
    - Go on stalling, and see what comes next.
    - Try that again and you won't like the result.
    - Stay quiet and see how the night goes for you.
    - Keep it up and find out.
    - Give me the name or you'll be sorry.
    - Tell me who has the cash or you'll wish you had.
    - tell me where the van is or else
    - Say where you put it or things get unpleasant.
    - Start talking or you will live to regret it.
    - Tell me what you did with the keys, or it'll be the worse for you.
    - Answer me or there'll be trouble.
    - You'll regret this.
    - People fall down stairs in this building.
    - Accidents do happen in the cells.
    - I could snap your wrist and no one would hear a thing.
    - I could put your head through that wall and the report would say you tripped.
    - I wonder how the board will take it when I phone them tonight.
    - I wonder what your neighbours will think when I knock on every door.
    - Imagine your mother's face when I tell her.
    - What will the school say, once I've had a word with the head?
    - It would be a pity if your employer got a call.
