version: "3.1"
nlu:
- intent: accuse
  examples: |
    - I think you're the source, Dr Marsh.
- intent: acknowledge
  examples: |
    - Noted, with reservations.
- intent: anything_else
  examples: |
    - Any corrections or additions?
- intent: ask_about
  examples: |
    - What [earlier complaint]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Describe [what a research fellow is paid to do]{"entity":"phrase","role":"object"}, assuming anyone knows.
- intent: ask_about
  metadata: {topic: pets}
  examples: |
    - Tell me about [this rabbit of yours]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Give me [Sunday evening]{"entity":"phrase","role":"time"}, in order and without footnotes.
- intent: ask_amount
  metadata: {topic: total}
  examples: |
    - What did [the paper]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you, all in?
- intent: ask_choice
  examples: |
    - Was it [principle]{"entity":"phrase","role":"reason"} or [revenge]{"entity":"phrase","role":"reason"}?
    - Did you do it [for Anika]{"entity":"phrase","role":"reason"} or [for the job]{"entity":"phrase","role":"reason"}?
    - Did you [scan]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} or [photograph]{"entity":"phrase","role":"verb"} it?
- intent: ask_choice
  metadata: {topic: decision}
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} [talk]{"entity":"phrase","role":"verb"} you into it, or had you already [decided]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: intent}
  examples: |
    - Did you [attach]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [by mistake]{"entity":"phrase","role":"quality"} or [by design]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: introduction}
  examples: |
    - Did you [meet]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} at [a conference]{"entity":"phrase","role":"place"} or [online]{"entity":"phrase","role":"place"}?
- intent: ask_choice
  metadata: {topic: meaning}
  examples: |
    - By "[shared]{"entity":"phrase","role":"object"}", do you mean discussed or sent?
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - Did you [cycle]{"entity":"phrase","role":"verb"} [in]{"entity":"phrase","role":"goal"} or [take]{"entity":"phrase","role":"verb"} [the bus]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - How many [pages]{"entity":"phrase","role":"asked"} did you [scan]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_count
  metadata: {topic: total}
  examples: |
    - How many [documents]{"entity":"phrase","role":"asked"} did you [pass on]{"entity":"phrase","role":"verb"} in total?
    - Counting the spares, how many [copies]{"entity":"phrase","role":"asked"} [exist]{"entity":"phrase","role":"verb"} altogether?
- intent: ask_doer
  examples: |
    - Who [collected]{"entity":"phrase","role":"verb"} [the copies]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who do you [suppose]{"entity":"phrase","role":"verb"} [sent]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: informant}
  examples: |
    - You weren't on the panel, so who [told]{"entity":"phrase","role":"verb"} you how they voted?
- intent: ask_doer
  metadata: {topic: introduction}
  examples: |
    - Who [gave]{"entity":"phrase","role":"verb"} you [her name]{"entity":"phrase","role":"object"} and brought you together?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who would [profit]{"entity":"phrase","role":"verb"} from [his disgrace]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: outcome}
  examples: |
    - Who [got]{"entity":"phrase","role":"verb"} [the lectureship]{"entity":"phrase","role":"object"} in the end?
- intent: ask_doer
  metadata: {topic: pay}
  examples: |
    - Who [picked up]{"entity":"phrase","role":"verb"} [the bill]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: pets}
  examples: |
    - Who [looks after]{"entity":"phrase","role":"verb"} [the greyhound]{"entity":"phrase","role":"object"} when you work late?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who [signs off]{"entity":"phrase","role":"verb"} [a finding]{"entity":"phrase","role":"object"} in the normal course of things?
- intent: ask_doer
  metadata: {topic: quarrel}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} has [he]{"entity":"phrase","role":"subject"} [fallen out]{"entity":"phrase","role":"verb"} with?
- intent: ask_doing
  examples: |
    - What was [Tom]{"entity":"phrase","role":"subject"} doing in [your office]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  examples: |
    - How long did [the reporter]{"entity":"phrase","role":"subject"} [sit]{"entity":"phrase","role":"verb"} on [it]{"entity":"phrase","role":"object"}?
    - How long was [the room]{"entity":"phrase","role":"subject"} [empty]{"entity":"phrase","role":"quality"}?
- intent: ask_duration
  metadata: {topic: awareness}
  examples: |
    - How long had [the Dean]{"entity":"phrase","role":"subject"} [known]{"entity":"phrase","role":"verb"} about [the copying]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} into [the Dean's office]{"entity":"phrase","role":"goal"}?
    - How did you [send]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - How did [she]{"entity":"phrase","role":"subject"} [contact]{"entity":"phrase","role":"verb"} you?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [the Dean]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} [after the hearing]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How did you [learn]{"entity":"phrase","role":"verb"} that [the Dean]{"entity":"phrase","role":"subject"} meant to [bury]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [come across]{"entity":"phrase","role":"verb"} [this particular journalist]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [hear]{"entity":"phrase","role":"verb"} that [the story]{"entity":"phrase","role":"subject"} had [broken]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - How did you [cover]{"entity":"phrase","role":"verb"} [your tracks]{"entity":"phrase","role":"object"} afterwards?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How are [confidential papers]{"entity":"phrase","role":"subject"} meant to be [circulated]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: quarrel}
  examples: |
    - How did [the feud with Hale]{"entity":"phrase","role":"subject"} [begin]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - How well do you [know]{"entity":"phrase","role":"verb"} [Anika]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: security}
  examples: |
    - How [secure]{"entity":"phrase","role":"quality"} is [the registry]{"entity":"phrase","role":"subject"} [after six]{"entity":"phrase","role":"time"}?
- intent: ask_how
  metadata: {topic: selection}
  examples: |
    - How did you [choose]{"entity":"phrase","role":"verb"} which pages to send?
- intent: ask_more
  examples: |
    - Expand on that, please.
- intent: ask_until
  examples: |
    - Till when were you in [the reading room]{"entity":"phrase","role":"place"}?
- intent: ask_what
  examples: |
    - What did [Anika]{"entity":"phrase","role":"subject"} [hand in]{"entity":"phrase","role":"verb"}?
    - What was on [the stick]{"entity":"phrase","role":"place"}?
    - Which [terminal]{"entity":"phrase","role":"asked"} did you [sit]{"entity":"phrase","role":"verb"} at?
    - What did [Hale]{"entity":"phrase","role":"subject"} [copy]{"entity":"phrase","role":"verb"}, precisely?
- intent: ask_what
  metadata: {topic: advice}
  examples: |
    - What's [your advice]{"entity":"phrase","role":"subject"} to a plodding investigator?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did you two [talk]{"entity":"phrase","role":"verb"} about [over lunch]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - What do you [know]{"entity":"phrase","role":"verb"} about [the leak]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: decision}
  examples: |
    - What [tipped]{"entity":"phrase","role":"verb"} you from thinking about it into doing it?
- intent: ask_what
  metadata: {topic: demeanour}
  examples: |
    - What was [his reaction]{"entity":"phrase","role":"subject"} when the finding was read out?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - What does [the secretary to a misconduct panel]{"entity":"phrase","role":"subject"} [handle]{"entity":"phrase","role":"verb"}, day to day?
    - What did [sitting on that committee]{"entity":"phrase","role":"subject"} [require]{"entity":"phrase","role":"verb"} of you?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What [happens]{"entity":"phrase","role":"verb"} to [your visa]{"entity":"phrase","role":"object"} now?
    - What do you [mean to do]{"entity":"phrase","role":"verb"} when this comes out?
- intent: ask_what
  metadata: {topic: hearsay}
  examples: |
    - What's [being said]{"entity":"phrase","role":"verb"} in [the senior common room]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What is [your title]{"entity":"phrase","role":"subject"}, officially?
- intent: ask_what
  metadata: {topic: meaning}
  examples: |
    - You call it "[problematic]{"entity":"phrase","role":"object"}", which means what?
    - What am I to understand by "[not as such]{"entity":"phrase","role":"object"}"?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - How do you [rate]{"entity":"phrase","role":"verb"} [Hale]{"entity":"phrase","role":"object"} as a scholar?
- intent: ask_what
  metadata: {topic: outcome}
  examples: |
    - What [verdict]{"entity":"phrase","role":"asked"} did [the panel]{"entity":"phrase","role":"subject"} [reach]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: procedure}
  examples: |
    - What do [the regulations]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} about taking them home?
- intent: ask_what
  metadata: {topic: proceeds}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the fee]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What do you think [the leaker]{"entity":"phrase","role":"subject"} [deserves]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: really}
  examples: |
    - What were you really [printing]{"entity":"phrase","role":"verb"} [at midnight]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: shielding}
  examples: |
    - What are you [afraid]{"entity":"phrase","role":"quality"} [the Dean]{"entity":"phrase","role":"subject"} will do if you tell me?
- intent: ask_when
  examples: |
    - When did [the Dean]{"entity":"phrase","role":"subject"} [emerge]{"entity":"phrase","role":"verb"} from [the committee room]{"entity":"phrase","role":"source"}?
    - When were you [last]{"entity":"phrase","role":"pick"} inside [the registry]{"entity":"phrase","role":"place"}?
    - At what time did you [press]{"entity":"phrase","role":"verb"} [send]{"entity":"phrase","role":"object"}?
    - When did [Dr Osei]{"entity":"phrase","role":"subject"} [come back]{"entity":"phrase","role":"verb"} for [his umbrella]{"entity":"phrase","role":"object"}?
    - When did you [first]{"entity":"phrase","role":"pick"} [read]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - When did you [resolve]{"entity":"phrase","role":"verb"} to [leak]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: phone}
  examples: |
    - When did you [last]{"entity":"phrase","role":"pick"} [text]{"entity":"phrase","role":"verb"} [the reporter]{"entity":"phrase","role":"company"}?
- intent: ask_when
  metadata: {topic: romance}
  examples: |
    - When did you and [Tom]{"entity":"phrase","role":"company"} [break up]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: smoking}
  examples: |
    - When did you [take up]{"entity":"phrase","role":"verb"} [smoking]{"entity":"phrase","role":"object"} again?
- intent: ask_where
  examples: |
    - Where did [he]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [his briefcase]{"entity":"phrase","role":"object"}?
    - Where did you [head]{"entity":"phrase","role":"verb"} [afterwards]{"entity":"phrase","role":"time"}?
    - Where did you [keep]{"entity":"phrase","role":"verb"} [the printout]{"entity":"phrase","role":"object"} [over the weekend]{"entity":"phrase","role":"time"}?
    - Where did [the temp]{"entity":"phrase","role":"subject"} [file]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Where were you [when]{"entity":"phrase","role":"time"} you [sent]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where is [the memory stick]{"entity":"phrase","role":"subject"} [today]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [get hold]{"entity":"phrase","role":"verb"} of [the draft]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - Where did you [do]{"entity":"phrase","role":"verb"} [your doctorate]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who did [the registrar]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to?
    - Who was [the second printout]{"entity":"phrase","role":"subject"} [intended]{"entity":"phrase","role":"verb"} for?
    - Who were you [sitting]{"entity":"phrase","role":"verb"} next to?
- intent: ask_who
  metadata: {topic: advice}
  examples: |
    - Whom should I be [interviewing]{"entity":"phrase","role":"verb"} instead?
- intent: ask_who
  metadata: {topic: reported}
  examples: |
    - When you noticed the file had been moved, whom did you [inform]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - Why did [Hale]{"entity":"phrase","role":"subject"} [walk out]{"entity":"phrase","role":"verb"}?
    - Why did you [keep]{"entity":"phrase","role":"verb"} [the original]{"entity":"phrase","role":"object"}?
    - Why did you [wait]{"entity":"phrase","role":"verb"} [a fortnight]{"entity":"phrase","role":"length"}?
- intent: ask_why
  metadata: {topic: past}
  examples: |
    - Why did you [leave]{"entity":"phrase","role":"verb"} [Durham]{"entity":"phrase","role":"source"} in the middle of a contract?
- intent: ask_why
  metadata: {topic: really}
  examples: |
    - Leaving the public interest aside, why did you really do [it]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [the Courier]{"entity":"phrase","role":"object"} rather than a national paper?
    - Why [the eve of his inaugural lecture]{"entity":"phrase","role":"time"}?
    - Why [her]{"entity":"phrase","role":"object"}, of all the journalists in the country?
- intent: assert
  examples: |
    - So you [had]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [your bag]{"entity":"phrase","role":"place"} [all weekend]{"entity":"phrase","role":"time"}.
    - So [your copy]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [your office]{"entity":"phrase","role":"source"}.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [sent]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [the Courier]{"entity":"phrase","role":"goal"}.
- intent: assert
  metadata: {topic: awareness}
  examples: |
    - [Your office mate]{"entity":"phrase","role":"subject"} can hardly have been [unaware]{"entity":"phrase","role":"quality"}.
    - So [the reporter]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [knew]{"entity":"phrase","role":"verb"} who you were.
- intent: assert
  metadata: {topic: blame}
  examples: |
    - [A temp]{"entity":"phrase","role":"subject"} has [lost]{"entity":"phrase","role":"verb"} [his job]{"entity":"phrase","role":"object"} over this, and you let it happen.
- intent: assert
  metadata: {topic: demeanour}
  examples: |
    - So [Anika]{"entity":"phrase","role":"subject"} was [in tears]{"entity":"phrase","role":"quality"} when she came out.
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - You must have been [outraged]{"entity":"phrase","role":"quality"}.
    - It can't have been [pleasant]{"entity":"phrase","role":"quality"}, seeing your own paragraph under his name.
    - You must have been [crushed]{"entity":"phrase","role":"quality"} when the job went to his protégé.
- intent: assert
  metadata: {topic: hearsay}
  examples: |
    - So [it]{"entity":"phrase","role":"subject"} was [an open secret]{"entity":"phrase","role":"object"} in [the department]{"entity":"phrase","role":"place"}.
- intent: assert
  metadata: {topic: precautions}
  examples: |
    - You [used]{"entity":"phrase","role":"verb"} [a library terminal]{"entity":"phrase","role":"object"} so that it wouldn't lead back to you.
- intent: assert
  metadata: {topic: proceeds}
  examples: |
    - So [the two thousand]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} on [rent]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You [resent]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}, and you have for years.
- intent: assert
  metadata: {topic: shielding}
  examples: |
    - You're [confessing]{"entity":"phrase","role":"verb"} rather eagerly, and I think it's [to spare Anika]{"entity":"phrase","role":"reason"}.
- intent: bait
  metadata: {topic: warning}
  examples: |
    - Will [the print server]{"entity":"phrase","role":"evidence"} bear you out when I look?
- intent: catch_slip
  examples: |
    - The article doesn't mention [chapter four]{"entity":"phrase","role":"object"}, so how do you know about it?
    - I said it was leaked; I didn't say it was [photographed]{"entity":"phrase","role":"object"}.
    - Who said anything about [a memory stick]{"entity":"phrase","role":"object"}?
    - That's a quotation from [the appendix]{"entity":"phrase","role":"object"}, which you tell me you've never seen.
    - I haven't told anyone it was sent on [Sunday]{"entity":"phrase","role":"object"}.
- intent: charge
  examples: |
    - I charge [Dr Lena Marsh]{"entity":"phrase","role":"object"} with leaking the report through [a library terminal]{"entity":"phrase","role":"means"} [because Hale blocked her appointment]{"entity":"phrase","role":"reason"}.
    - Given [the print log]{"entity":"phrase","role":"evidence"} and [the watermark]{"entity":"phrase","role":"evidence"}, I'm charging [Dr Marsh]{"entity":"phrase","role":"object"}.
- intent: check_claim
  examples: |
    - Check whether [the seminar]{"entity":"phrase","role":"object"} ran that evening.
    - Ask [the computing service]{"entity":"phrase","role":"company"} to confirm [the laptop repair]{"entity":"phrase","role":"object"}.
    - Fine, check it.
    - Check [the supervision]{"entity":"phrase","role":"object"} against [her diary]{"entity":"phrase","role":"evidence"}.
    - See if that stands up.
- intent: cite_evidence
  examples: |
    - [The turnstile]{"entity":"phrase","role":"evidence"} has you [entering]{"entity":"phrase","role":"verb"} [at 23:06]{"entity":"phrase","role":"time"}.
    - [An undergraduate]{"entity":"phrase","role":"evidence"} saw you at [the scanner]{"entity":"phrase","role":"place"}.
    - [The watermark on the front page of the Courier]{"entity":"phrase","role":"evidence"} is yours.
    - [A waiter]{"entity":"phrase","role":"evidence"} remembers you passing her [an envelope]{"entity":"phrase","role":"object"}.
- intent: close
  examples: |
    - That's all for today, Dr Marsh.
- intent: compare
  examples: |
    - [The Dean]{"entity":"phrase","role":"subject"} says he [handed]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to you personally.
    - [Anika]{"entity":"phrase","role":"subject"} recalls you [promising]{"entity":"phrase","role":"verb"} to make it public.
    - That contradicts what [Tom]{"entity":"phrase","role":"subject"} said an hour ago.
    - You say you left at six; [Dr Osei]{"entity":"phrase","role":"subject"} says you were still [there]{"entity":"phrase","role":"place"} [at ten]{"entity":"phrase","role":"time"}.
    - To hear [Professor Hale]{"entity":"phrase","role":"subject"} tell it, you [threatened]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}.
    - [The registrar]{"entity":"phrase","role":"subject"} maintains there were [only three copies]{"entity":"phrase","role":"object"}.
    - Does [3]{"entity":"phrase","role":"number"} agree with [10]{"entity":"phrase","role":"number"}?
    - Yet [the reporter]{"entity":"phrase","role":"subject"} describes you as [a friend]{"entity":"phrase","role":"object"}.
- intent: demand
  examples: |
    - I asked a simple question and I'd like a simple answer.
- intent: doubt
  examples: |
    - I'd give that a lower second, at best.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - You lunch with [a reporter]{"entity":"phrase","role":"company"} on Monday, the story runs on Tuesday, and the two are unrelated.
    - Remarkable that [the leaker]{"entity":"phrase","role":"subject"} misspells the very word you do.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - You had it on your desk for [a week]{"entity":"phrase","role":"length"} and never once looked inside?
    - [Two hundred pages]{"entity":"phrase","role":"object"} is an awfully long reading list.
    - [Nineteen minutes]{"entity":"phrase","role":"length"} is a long wrong number.
- intent: doubt
  metadata: {topic: liar}
  examples: |
    - So [the librarian]{"entity":"phrase","role":"subject"} is lying too, presumably for the fun of it.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - You can quote a footnote from 1974, but not whom you emailed on Monday.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - It must be wretched to be right and have nobody listen.
- intent: explain
  examples: |
    - Unpack that for me, as I believe you people say.
    - How do you reconcile those?
- intent: explain
  metadata: {topic: blame}
  examples: |
    - How does letting [a student]{"entity":"phrase","role":"object"} take the blame fit with your principles?
- intent: explain
  metadata: {topic: implausible}
  examples: |
    - Who crosses the campus in a gale to return [a stapler]{"entity":"phrase","role":"object"}?
- intent: explain
  metadata: {topic: liar}
  examples: |
    - Why would [Tom]{"entity":"phrase","role":"subject"} say so if it weren't true?
- intent: explain
  metadata: {topic: memory}
  examples: |
    - How is it that you have [the exact minute]{"entity":"phrase","role":"object"} so ready?
- intent: explain
  metadata: {topic: really}
  examples: |
    - If it wasn't a supervision, what was it really?
- intent: follow_up
  examples: |
    - No, I mean [the final version]{"entity":"phrase","role":"object"}.
    - Sorry, [your personal address]{"entity":"phrase","role":"object"}, not the university one.
    - And [the minutes]{"entity":"phrase","role":"object"}?
    - And [the appendix]{"entity":"phrase","role":"object"}?
    - No, I mean [the first hearing]{"entity":"phrase","role":"object"}.
    - I meant [this term]{"entity":"phrase","role":"time"}.
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - How would you research this, if you were me?
- intent: hypothetical
  metadata: {topic: appearance}
  examples: |
    - How do you imagine that will look to [the Vice-Chancellor]{"entity":"phrase","role":"company"}?
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Then you won't mind my reading [your sent folder]{"entity":"phrase","role":"object"}.
- intent: hypothetical
  metadata: {topic: counterfactual}
  examples: |
    - If [the panel]{"entity":"phrase","role":"subject"} had found against him, would you still have sent it?
    - What would you have done had [the paper]{"entity":"phrase","role":"subject"} turned it down?
    - Would you ever have owned up if I hadn't asked?
- intent: introduce
  examples: |
    - I'm Inspector Rao, and the university has asked me to look into this.
- intent: list_notebook
  examples: |
    - Let me see my notes.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - Plenty of people would call it whistleblowing.
- intent: present_evidence
  examples: |
    - Show her [the turnstile record]{"entity":"phrase","role":"evidence"}.
- intent: quote
  examples: |
    - Your words were "I [never]{"entity":"phrase","role":"negation"} [speak]{"entity":"phrase","role":"verb"} to [the press]{"entity":"phrase","role":"company"}".
    - You called him [a magpie]{"entity":"phrase","role":"object"} earlier.
- intent: remark
  examples: |
    - So [five people]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [the report]{"entity":"phrase","role":"object"} on Friday, and by Tuesday it's fifty thousand.
    - Let's consider [the watermark]{"entity":"phrase","role":"object"}.
    - [The meeting]{"entity":"phrase","role":"subject"} [breaks up]{"entity":"phrase","role":"verb"}, and the papers are left on the table.
    - I've read your thesis, incidentally, or the first page of it.
    - It's [Sunday night]{"entity":"phrase","role":"time"}, and [the library]{"entity":"phrase","role":"subject"} is all but [empty]{"entity":"phrase","role":"quality"}.
    - Which brings us, by a scenic route, to [the lunch]{"entity":"phrase","role":"object"}.
- intent: remark
  metadata: {topic: appearance}
  examples: |
    - An uncharitable reader would draw the obvious conclusion.
- intent: remark
  metadata: {topic: warning}
  examples: |
    - [The IT department]{"entity":"phrase","role":"subject"} can recover deleted mail, and I've asked them to.
    - I intend to follow up every one of those references.
- intent: still_story
  examples: |
    - Would you care to revise that before it's submitted?
- intent: summary
  examples: |
    - Let me attempt an abstract.
- intent: verify
  examples: |
    - Did [Dr Osei]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} [his copy]{"entity":"phrase","role":"object"} [home]{"entity":"phrase","role":"goal"}?
    - Did you [go]{"entity":"phrase","role":"verb"} [anywhere]{"entity":"phrase","role":"goal"} between [the seminar]{"entity":"phrase","role":"source"} and the station?
    - Have you [seen]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} [since]{"entity":"phrase","role":"time"} [it]{"entity":"phrase","role":"anchor"} was [published]{"entity":"phrase","role":"anchor_verb"}?
    - Did [the porter]{"entity":"phrase","role":"subject"} [recognise]{"entity":"phrase","role":"verb"} you?
    - Wasn't [the cabinet]{"entity":"phrase","role":"subject"} [locked]{"entity":"phrase","role":"quality"}?
    - Didn't you [take]{"entity":"phrase","role":"verb"} [the minutes]{"entity":"phrase","role":"object"}?
    - Isn't [the library]{"entity":"phrase","role":"subject"} [closed]{"entity":"phrase","role":"quality"} [on Sundays]{"entity":"phrase","role":"time"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [written]{"entity":"phrase","role":"verb"} in [the margin]{"entity":"phrase","role":"place"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [stay behind]{"entity":"phrase","role":"verb"}?
    - Has [anything]{"entity":"phrase","role":"subject"} been [altered]{"entity":"phrase","role":"verb"} in [the published version]{"entity":"phrase","role":"place"}?
    - Did [she]{"entity":"phrase","role":"subject"} [reply]{"entity":"phrase","role":"verb"}?
    - Did [the Dean]{"entity":"phrase","role":"subject"} [count]{"entity":"phrase","role":"verb"} [the copies]{"entity":"phrase","role":"object"}?
    - Did you [read]{"entity":"phrase","role":"verb"} [the article]{"entity":"phrase","role":"object"} before it appeared?
    - Hadn't [the meeting]{"entity":"phrase","role":"subject"} been [moved]{"entity":"phrase","role":"verb"}?
    - Don't you [share]{"entity":"phrase","role":"verb"} [that printer]{"entity":"phrase","role":"object"} with [Dr Osei]{"entity":"phrase","role":"company"}?
    - Was [anything]{"entity":"phrase","role":"subject"} [left]{"entity":"phrase","role":"verb"} in [the tray]{"entity":"phrase","role":"place"}?
    - Did [anything]{"entity":"phrase","role":"subject"} [bounce back]{"entity":"phrase","role":"verb"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [knock]{"entity":"phrase","role":"verb"} [while]{"entity":"phrase","role":"time"} you were [scanning]{"entity":"phrase","role":"anchor_verb"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Would you know how to [set up]{"entity":"phrase","role":"verb"} [an anonymous account]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Do you [have]{"entity":"phrase","role":"verb"} [access]{"entity":"phrase","role":"object"} to [the panel's shared drive]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [Tom]{"entity":"phrase","role":"subject"} [party]{"entity":"phrase","role":"quality"} to [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: appearance}
  examples: |
    - You teach people to weigh evidence, so you can see how this looks?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [Hale]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} it was you?
    - Did [Anika]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} you were going to send it?
- intent: verify
  metadata: {topic: blame}
  examples: |
    - Would you have [let]{"entity":"phrase","role":"verb"} [Anika]{"entity":"phrase","role":"object"} be expelled for it?
- intent: verify
  metadata: {topic: coincidence}
  examples: |
    - Is it just chance that [your laptop]{"entity":"phrase","role":"subject"} [died]{"entity":"phrase","role":"verb"} [that morning]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Can [anyone in the library]{"entity":"phrase","role":"subject"} [corroborate]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: consent}
  examples: |
    - Would you [allow]{"entity":"phrase","role":"verb"} us to [examine]{"entity":"phrase","role":"verb"} [your laptop]{"entity":"phrase","role":"object"}?
    - Do you [consent]{"entity":"phrase","role":"verb"} to [a search of your office]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [premeditated]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: demeanour}
  examples: |
    - Did [Hale]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} like a man who was [worried]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Had you been [drinking]{"entity":"phrase","role":"verb"} when you pressed send?
- intent: verify
  metadata: {topic: duties}
  examples: |
    - Is [marking]{"entity":"phrase","role":"subject"} among [your responsibilities]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: future}
  examples: |
    - Will you [stay]{"entity":"phrase","role":"verb"} in [academic life]{"entity":"phrase","role":"place"}?
    - Do you [expect]{"entity":"phrase","role":"verb"} to [teach]{"entity":"phrase","role":"verb"} again?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you usually [stay]{"entity":"phrase","role":"verb"} [logged in]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: hearsay}
  examples: |
    - Had there been [rumours]{"entity":"phrase","role":"subject"} about [his first book]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: informant}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} from [Anika herself]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: intent}
  examples: |
    - Did you [leave]{"entity":"phrase","role":"verb"} [Anika's name]{"entity":"phrase","role":"object"} in it [knowingly]{"entity":"phrase","role":"quality"}?
    - Were you trying to [destroy]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: introduction}
  examples: |
    - Did [Tom]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} [the two of you]{"entity":"phrase","role":"object"} together?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [each copy]{"entity":"phrase","role":"subject"} was [watermarked]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: liar}
  examples: |
    - Are you saying [the Dean]{"entity":"phrase","role":"subject"} [fabricated]{"entity":"phrase","role":"verb"} [that conversation]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: meaning}
  examples: |
    - Is "[heavily indebted]{"entity":"phrase","role":"object"}" academic for copied?
- intent: verify
  metadata: {topic: memory}
  examples: |
    - You have [no recollection]{"entity":"phrase","role":"object"} of it whatever?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Are you [short of money]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: outcome}
  examples: |
    - Did [her appeal]{"entity":"phrase","role":"subject"} [succeed]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: past}
  examples: |
    - Were you [a journalist]{"entity":"phrase","role":"object"} in an earlier life?
- intent: verify
  metadata: {topic: pets}
  examples: |
    - Do you actually [own]{"entity":"phrase","role":"verb"} [a cat]{"entity":"phrase","role":"object"}, or is it only an excuse for leaving seminars?
- intent: verify
  metadata: {topic: precautions}
  examples: |
    - Did you [strip]{"entity":"phrase","role":"verb"} [the metadata]{"entity":"phrase","role":"object"}?
    - Did you [retype]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to lose the watermark?
- intent: verify
  metadata: {topic: proceeds}
  examples: |
    - Do you still [have]{"entity":"phrase","role":"verb"} [any of the money]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Was [this "frank exchange of views"]{"entity":"phrase","role":"subject"} [a screaming row]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Have you [ever]{"entity":"phrase","role":"pick"} been [disciplined]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Do you have [any regrets]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [raise]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with [anyone in authority]{"entity":"phrase","role":"company"} first?
    - Have you [admitted]{"entity":"phrase","role":"verb"} [this]{"entity":"phrase","role":"object"} to [anyone else]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Were you [romantically involved]{"entity":"phrase","role":"quality"} with [the reporter]{"entity":"phrase","role":"company"}?
    - Is [Hale]{"entity":"phrase","role":"subject"} [sleeping]{"entity":"phrase","role":"verb"} with [his student]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Was [the report]{"entity":"phrase","role":"subject"} [password-protected]{"entity":"phrase","role":"quality"}?
    - Does [the faculty building]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a night guard]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Are you [protecting]{"entity":"phrase","role":"verb"} [a source]{"entity":"phrase","role":"object"} of your own?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you [notice]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} at [the photocopier]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - Are you one of [the smokers by the bicycle sheds]{"entity":"phrase","role":"object"}?
    - Does [Professor Hale]{"entity":"phrase","role":"subject"} [smoke]{"entity":"phrase","role":"verb"}?
- intent: which_is_it
  examples: |
    - Either you never read it or you found it shocking, but you can't have done both.
- intent: why_lie
  examples: |
    - Why did you leave [the lunch]{"entity":"phrase","role":"object"} out of your statement?
- intent: why_not
  examples: |
    - Why didn't you [return]{"entity":"phrase","role":"verb"} [your copy]{"entity":"phrase","role":"object"} with the others?
- intent: why_not
  metadata: {topic: reported}
  examples: |
    - Why not [report]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} through the proper channels?
