version: "3.1"
nlu:
- intent: accuse
  examples: |
    - I put it to you that you are the guilty party.
- intent: acknowledge
  examples: |
    - A moment's indulgence while my papers are put in order.
    - Quite so. I am obliged.
    - My junior appears to have mislaid the third bundle.
    - Your answer is noted, for what it may be.
    - I shall be brief, time being of the essence.
    - Tab nine, I think. No, tab ten.
    - Be that as it may.
    - I pause merely to locate my spectacles.
    - Very well. We shall see.
    - My note is a little behind; one moment.
- intent: anything_else
  examples: |
    - Is there any further matter of which I ought to be apprised?
- intent: apologise
  examples: |
    - The observation was intemperate and is withdrawn.
- intent: ask_about
  examples: |
    - Who, pray, is [Alderman Fothergay]{"entity":"phrase","role":"object"}?
    - What is to be understood by the expression ["the private view"]{"entity":"phrase","role":"object"}?
    - Enlighten me as to [the Fothergay Bequest]{"entity":"phrase","role":"object"}.
    - What manner of establishment is [Grabham and Sons]{"entity":"phrase","role":"object"}?
    - Of whom do you speak when you say ["the Major"]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the individual]{"entity":"phrase","role":"object"} by whom you were accosted.
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - Define the nature of your association with [Mrs Delacourt]{"entity":"phrase","role":"object"}.
- intent: ask_account
  examples: |
    - Describe [the meeting]{"entity":"phrase","role":"object"} that took place in [the Remembrancer's office]{"entity":"phrase","role":"place"}.
    - Furnish me with a narrative of [the 12th of November]{"entity":"phrase","role":"time"}, omitting nothing.
    - Describe the circumstances in which [the case]{"entity":"phrase","role":"subject"} was [found]{"entity":"phrase","role":"verb"} [empty]{"entity":"phrase","role":"quality"}.
    - Describe [the interview]{"entity":"phrase","role":"object"} that ensued between yourself and [the Master]{"entity":"phrase","role":"company"}.
- intent: ask_amount
  examples: |
    - At what sum is [the mace]{"entity":"phrase","role":"subject"} [valued]{"entity":"phrase","role":"verb"}?
    - State the pecuniary worth of [the finial]{"entity":"phrase","role":"object"}.
    - What consideration was [paid]{"entity":"phrase","role":"verb"} for [the silversmith's services]{"entity":"phrase","role":"object"}?
    - What would [such an article]{"entity":"phrase","role":"subject"} [realise]{"entity":"phrase","role":"verb"} at [auction]{"entity":"phrase","role":"place"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - What is the extent of [your indebtedness]{"entity":"phrase","role":"object"}?
    - What remuneration is attached to [your post]{"entity":"phrase","role":"object"}?
- intent: ask_choice
  examples: |
    - Was [payment]{"entity":"phrase","role":"subject"} [tendered]{"entity":"phrase","role":"verb"} by [cheque]{"entity":"phrase","role":"means"} or in [specie]{"entity":"phrase","role":"means"}?
    - Was [the instruction]{"entity":"phrase","role":"subject"} [oral]{"entity":"phrase","role":"quality"} or [written]{"entity":"phrase","role":"quality"}?
    - Did [this occurrence]{"entity":"phrase","role":"subject"} [precede]{"entity":"phrase","role":"verb"} or [follow]{"entity":"phrase","role":"verb"} [the speeches]{"entity":"phrase","role":"object"}?
    - Was [egress]{"entity":"phrase","role":"subject"} effected by [the east door]{"entity":"phrase","role":"means"} or by [the kitchens]{"entity":"phrase","role":"means"}?
    - Was [the gift]{"entity":"phrase","role":"subject"} [solicited]{"entity":"phrase","role":"quality"} or [spontaneous]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  examples: |
    - On how many occasions was [the vault]{"entity":"phrase","role":"subject"} [visited]{"entity":"phrase","role":"verb"}?
    - State the number of [persons]{"entity":"phrase","role":"asked"} present in [the antechamber]{"entity":"phrase","role":"place"}.
    - With what frequency is [the combination]{"entity":"phrase","role":"subject"} [changed]{"entity":"phrase","role":"verb"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - What quantity of [port]{"entity":"phrase","role":"asked"} was [consumed]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - By whom was [the loss]{"entity":"phrase","role":"object"} [discovered]{"entity":"phrase","role":"verb"}?
    - By whose hand was [the register]{"entity":"phrase","role":"object"} [signed]{"entity":"phrase","role":"verb"}?
    - Identify the person by whom [the lights]{"entity":"phrase","role":"object"} were [extinguished]{"entity":"phrase","role":"verb"}.
    - By whom was [the interview with the caterers]{"entity":"phrase","role":"object"} [conducted]{"entity":"phrase","role":"verb"}?
    - At whose instance was [the seating]{"entity":"phrase","role":"object"} [altered]{"entity":"phrase","role":"verb"}?
    - Name the party by whom [the van]{"entity":"phrase","role":"object"} was [admitted]{"entity":"phrase","role":"verb"}.
    - By whom were [the minutes]{"entity":"phrase","role":"object"} [read]{"entity":"phrase","role":"verb"}?
    - By whom were [the funds]{"entity":"phrase","role":"object"} [furnished]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - In whom is [custody of the combination]{"entity":"phrase","role":"object"} [vested]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - By whom were you [abetted]{"entity":"phrase","role":"verb"} in [the enterprise]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - By whom may [that assertion]{"entity":"phrase","role":"object"} be [corroborated]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - To whom would [benefit]{"entity":"phrase","role":"object"} [accrue]{"entity":"phrase","role":"verb"} from [its disappearance]{"entity":"phrase","role":"source"}?
- intent: ask_doing
  examples: |
    - What transpired [thereafter]{"entity":"phrase","role":"time"}?
    - In what activity were you engaged [between the soup and the loyal toast]{"entity":"phrase","role":"time"}?
    - What steps were taken by you [upon]{"entity":"phrase","role":"time"} [the sounding of the alarm]{"entity":"phrase","role":"anchor"}?
    - And [subsequently]{"entity":"phrase","role":"time"}?
    - How was [the remainder of the night]{"entity":"phrase","role":"time"} occupied?
    - What ensued [upon]{"entity":"phrase","role":"time"} [the withdrawal of the ladies]{"entity":"phrase","role":"anchor"}?
- intent: ask_duration
  examples: |
    - What was the duration of [your absence]{"entity":"phrase","role":"object"} from [the dais]{"entity":"phrase","role":"source"}?
    - For what period was [the cabinet]{"entity":"phrase","role":"subject"} left [unattended]{"entity":"phrase","role":"quality"}?
    - Over what interval of time did [the polishing]{"entity":"phrase","role":"subject"} [extend]{"entity":"phrase","role":"verb"}?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - Of what standing is [your acquaintance]{"entity":"phrase","role":"subject"} with [Mr Obuya]{"entity":"phrase","role":"company"}?
- intent: ask_how
  examples: |
    - By what means was [said item]{"entity":"phrase","role":"subject"} [conveyed]{"entity":"phrase","role":"verb"} to [the cellar]{"entity":"phrase","role":"goal"}?
    - In what manner was [entry]{"entity":"phrase","role":"subject"} [obtained]{"entity":"phrase","role":"verb"}?
    - How came [the glass]{"entity":"phrase","role":"subject"} to be [fractured]{"entity":"phrase","role":"quality"}?
    - By what process was [the impression of the key]{"entity":"phrase","role":"subject"} [taken]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - What distance separates [the pantry]{"entity":"phrase","role":"object"} from [the strongroom]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - With what sentiments was [your demotion]{"entity":"phrase","role":"subject"} [received]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - Through what channel was [intelligence of the loss]{"entity":"phrase","role":"subject"} [received]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: origin}
  examples: |
    - By what means did [this pawn ticket]{"entity":"phrase","role":"subject"} [come into your possession]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: precautions}
  examples: |
    - By what expedient was [the vigilance of the porter]{"entity":"phrase","role":"subject"} [evaded]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - Describe the method by which [the plate]{"entity":"phrase","role":"subject"} is [cleaned]{"entity":"phrase","role":"verb"}.
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - By what conveyance was [your journey]{"entity":"phrase","role":"subject"} to [Cheapside]{"entity":"phrase","role":"goal"} accomplished?
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - What meteorological conditions obtained [at the material time]{"entity":"phrase","role":"time"}?
- intent: ask_more
  examples: |
    - Further and better particulars, if you please.
- intent: ask_until
  examples: |
    - At what hour did your departure from [the robing room]{"entity":"phrase","role":"source"} take place?
    - Until what time was [your attendance]{"entity":"phrase","role":"subject"} [required]{"entity":"phrase","role":"verb"}?
    - When was [the sitting]{"entity":"phrase","role":"subject"} [brought to a conclusion]{"entity":"phrase","role":"verb"}?
    - At what date did [your custodianship]{"entity":"phrase","role":"subject"} [cease]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - Specify the contents of [the said portmanteau]{"entity":"phrase","role":"object"}.
    - Which [staircase]{"entity":"phrase","role":"asked"} was [employed]{"entity":"phrase","role":"verb"}?
    - Remind me what was [inscribed]{"entity":"phrase","role":"verb"} upon [the lid]{"entity":"phrase","role":"place"}.
    - Describe what was [handed]{"entity":"phrase","role":"verb"} to you by [the footman]{"entity":"phrase","role":"company"}.
    - What [entries]{"entity":"phrase","role":"asked"} were [made]{"entity":"phrase","role":"verb"} in [the said records]{"entity":"phrase","role":"place"}?
    - What [implement]{"entity":"phrase","role":"asked"} was [used]{"entity":"phrase","role":"verb"} for [the purpose]{"entity":"phrase","role":"object"}?
    - State what was [observed]{"entity":"phrase","role":"verb"} to be [missing]{"entity":"phrase","role":"quality"}.
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - What age have you attained?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - In what [garments]{"entity":"phrase","role":"asked"} were you [attired]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What was the substance of [your discourse]{"entity":"phrase","role":"object"} with [Lady Marchbank]{"entity":"phrase","role":"company"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What disposition was made of [the velvet wrapper]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - Of what did [your repast]{"entity":"phrase","role":"subject"} [consist]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What is the nature of your employment?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - State your full name for the record.
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What estimation have you formed of [the Swordbearer]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - At what hour was [your arrival]{"entity":"phrase","role":"subject"} at [the Guildhall]{"entity":"phrase","role":"place"} effected?
    - Upon what date was [the strongroom]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"pick"} [inspected]{"entity":"phrase","role":"verb"}?
    - When was [the discovery]{"entity":"phrase","role":"subject"} [communicated]{"entity":"phrase","role":"verb"} to [the Lord Mayor]{"entity":"phrase","role":"company"}?
    - State the time of commencement of [the rehearsal]{"entity":"phrase","role":"object"}.
    - When was [your resignation]{"entity":"phrase","role":"subject"} [tendered]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - At what hour did you [retire]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - State your whereabouts [at a quarter past nine]{"entity":"phrase","role":"time"}.
    - In what location was [the mace]{"entity":"phrase","role":"subject"} [deposited]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the procession]{"entity":"phrase","role":"anchor"}?
    - To what destination was [the hamper]{"entity":"phrase","role":"subject"} [removed]{"entity":"phrase","role":"verb"}?
    - From what premises was [the said telephone call]{"entity":"phrase","role":"subject"} [made]{"entity":"phrase","role":"verb"}?
    - Where are [the records of the Company]{"entity":"phrase","role":"subject"} [maintained]{"entity":"phrase","role":"verb"}?
    - Indicate the position occupied by you [during]{"entity":"phrase","role":"time"} [the grace]{"entity":"phrase","role":"anchor"}.
    - Whither did [the Swordbearer]{"entity":"phrase","role":"subject"} [proceed]{"entity":"phrase","role":"verb"}?
    - Upon what part of the premises is [the safe]{"entity":"phrase","role":"subject"} [situated]{"entity":"phrase","role":"verb"}?
    - At what address was [delivery]{"entity":"phrase","role":"subject"} [effected]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - In what place have [the proceeds]{"entity":"phrase","role":"subject"} been [secreted]{"entity":"phrase","role":"verb"} by you?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where do you claim to have been [at the time of the commission of the offence]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - At what address is [your residence]{"entity":"phrase","role":"subject"} maintained?
- intent: ask_who
  examples: |
    - In whose company was [the interval]{"entity":"phrase","role":"time"} [passed]{"entity":"phrase","role":"verb"}?
    - To whom was [the key]{"entity":"phrase","role":"subject"} [surrendered]{"entity":"phrase","role":"verb"}?
    - For whose benefit was [the carriage]{"entity":"phrase","role":"subject"} [ordered]{"entity":"phrase","role":"verb"}?
    - Remind me to whom [the receipt]{"entity":"phrase","role":"subject"} was [addressed]{"entity":"phrase","role":"verb"}.
    - With whom was [the arrangement]{"entity":"phrase","role":"subject"} [concluded]{"entity":"phrase","role":"verb"}?
    - From whom was [the authorisation]{"entity":"phrase","role":"subject"} [obtained]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Upon whom does [your own suspicion]{"entity":"phrase","role":"subject"} [fall]{"entity":"phrase","role":"verb"}?
- intent: ask_why
  examples: |
    - State the purpose of [your visit]{"entity":"phrase","role":"object"} to [the muniment room]{"entity":"phrase","role":"goal"}.
    - To what end was [the curtain]{"entity":"phrase","role":"subject"} [drawn]{"entity":"phrase","role":"verb"}?
    - What advantage was it hoped would accrue from [the dismissal of the porter]{"entity":"phrase","role":"object"}?
    - By what consideration were you moved to [return]{"entity":"phrase","role":"verb"}?
    - Upon what grounds was [the inventory]{"entity":"phrase","role":"subject"} [postponed]{"entity":"phrase","role":"verb"}?
    - What conceivable object was served by [the removal of the label]{"entity":"phrase","role":"object"}?
    - Account for [your presence]{"entity":"phrase","role":"object"} in [the minstrels' gallery]{"entity":"phrase","role":"place"}.
    - What was sought to be accomplished by [the alteration of the date]{"entity":"phrase","role":"object"}?
    - Wherefore was [the nightwatchman]{"entity":"phrase","role":"subject"} [sent away]{"entity":"phrase","role":"verb"}?
    - Give the reason for [the purchase of the plaster]{"entity":"phrase","role":"object"}.
    - What induced you to [absent yourself]{"entity":"phrase","role":"verb"} from [the toast]{"entity":"phrase","role":"source"}?
    - State the purpose for which [the ladder]{"entity":"phrase","role":"subject"} was [procured]{"entity":"phrase","role":"verb"}.
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - With what motive was [the theft]{"entity":"phrase","role":"subject"} [perpetrated]{"entity":"phrase","role":"verb"} by you?
- intent: ask_why
  metadata: {topic: phone}
  examples: |
    - State the object of [your call]{"entity":"phrase","role":"object"} to [the auctioneer]{"entity":"phrase","role":"company"}.
- intent: ask_why
  metadata: {topic: quarrel}
  examples: |
    - What was the occasion of [your altercation]{"entity":"phrase","role":"object"} with [the Chamberlain]{"entity":"phrase","role":"company"}?
- intent: assert
  examples: |
    - I put it to you that you were in [the undercroft]{"entity":"phrase","role":"place"} [at ten]{"entity":"phrase","role":"time"}.
    - [The door]{"entity":"phrase","role":"subject"} was [opened]{"entity":"phrase","role":"verb"} by you, was it not?
    - It follows that [the room]{"entity":"phrase","role":"subject"} was [vacated]{"entity":"phrase","role":"verb"} [by half past ten]{"entity":"phrase","role":"time"}.
    - [No]{"entity":"phrase","role":"negation"} [objection]{"entity":"phrase","role":"subject"} was [raised]{"entity":"phrase","role":"verb"} by you [at the time]{"entity":"phrase","role":"time"}.
    - You will accept that [the parcel]{"entity":"phrase","role":"subject"} was [dispatched]{"entity":"phrase","role":"verb"} to [Antwerp]{"entity":"phrase","role":"goal"}.
    - [The taxicab]{"entity":"phrase","role":"subject"} was [summoned]{"entity":"phrase","role":"verb"} by you and [kept waiting]{"entity":"phrase","role":"verb"}, correct?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - I suggest that [the jewels]{"entity":"phrase","role":"subject"} were [prised out]{"entity":"phrase","role":"verb"} by you with [a chisel]{"entity":"phrase","role":"means"}.
- intent: assert
  metadata: {topic: access}
  examples: |
    - [The grey Daimler]{"entity":"phrase","role":"subject"} is [your property]{"entity":"phrase","role":"object"}, I apprehend.
- intent: assert
  metadata: {topic: job}
  examples: |
    - You [hold]{"entity":"phrase","role":"verb"} [the office of Under-Beadle]{"entity":"phrase","role":"object"}.
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Miss Quillon]{"entity":"phrase","role":"subject"} is [your niece by marriage]{"entity":"phrase","role":"object"}, is she not?
    - You stand to [the Beadle]{"entity":"phrase","role":"company"} in the relation of [son-in-law]{"entity":"phrase","role":"object"}.
    - [The silversmith]{"entity":"phrase","role":"subject"} is [a kinsman of yours]{"entity":"phrase","role":"object"}, is he not?
- intent: bait
  examples: |
    - Is there any circumstance in which [your fingerprints]{"entity":"phrase","role":"evidence"} might be found upon [the glass]{"entity":"phrase","role":"object"}?
- intent: charge
  examples: |
    - [Horatio Venn]{"entity":"phrase","role":"object"}, you are hereby charged with the theft of the mace.
- intent: charge_talk
  examples: |
    - The preferment of a charge remains under consideration.
- intent: chat
  examples: |
    - The congestion upon the Embankment this morning was nothing short of scandalous.
    - Festina lente, as the Emperor Augustus was given to observing.
    - I am expected at my club at one, and the sole does not keep.
    - One does not, in my experience, obtain a tolerable sherry east of Temple Bar.
    - The mills of God, it has been said, grind slowly.
    - This chamber is most inadequately ventilated.
    - Punctuality, it is said, is the politeness of princes.
- intent: check_claim
  examples: |
    - I direct that verification be obtained of [the alleged cab journey]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - I direct your attention to [the porter's log]{"entity":"phrase","role":"evidence"}, wherein your entry [at 9.52]{"entity":"phrase","role":"time"} is recorded.
    - Let the witness be shown exhibit [4]{"entity":"phrase","role":"number"}.
- intent: close
  examples: |
    - I have no further questions of this witness.
- intent: demand
  examples: |
    - An answer is required, and will be given.
- intent: doubt
  examples: |
    - That is a proposition which strains credulity beyond its natural limit.
- intent: explain
  examples: |
    - What explanation is offered?
- intent: follow_up
  examples: |
    - And as regards [the following morning]{"entity":"phrase","role":"time"}?
    - My reference was to [the lesser mace]{"entity":"phrase","role":"object"}.
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You are, sir, a person of the meanest understanding.
- intent: interview
  examples: |
    - Let [Miss Quillon]{"entity":"phrase","role":"object"} be called.
- intent: introduce
  examples: |
    - I am Sir Peregrine Ashdowne, and the conduct of this examination has been entrusted to me.
- intent: list_suspects
  examples: |
    - Let a schedule of the suspects be produced.
- intent: offer_lawyer
  examples: |
    - The assistance of counsel is available to you, should it be desired.
- intent: quote
  examples: |
    - It was your evidence that [the key]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [your person]{"entity":"phrase","role":"object"}.
- intent: read_briefing
  examples: |
    - Let my instructions in this case be read to me once more.
- intent: read_rights
  examples: |
    - You are cautioned that any utterance may be taken down and adduced against you.
- intent: remark
  examples: |
    - I turn first to [the evening of the Livery Banquet]{"entity":"phrase","role":"time"}.
    - [A replica]{"entity":"phrase","role":"object"}, forsooth.
    - Let it be noted that [the seal]{"entity":"phrase","role":"subject"} was [intact]{"entity":"phrase","role":"quality"} [at six]{"entity":"phrase","role":"time"}.
    - So much for [the banquet]{"entity":"phrase","role":"object"}.
    - We come now to the matter of [the insurance]{"entity":"phrase","role":"object"}.
    - [The chronology]{"entity":"phrase","role":"subject"} is not without interest.
    - [Eighty thousand pounds]{"entity":"phrase","role":"number"}, a not inconsiderable sum.
    - I shall revert to [the hamper]{"entity":"phrase","role":"object"} in due course.
    - [The undercroft]{"entity":"phrase","role":"object"}, then, and not the gallery.
    - It is common ground that [the gates]{"entity":"phrase","role":"subject"} were [shut]{"entity":"phrase","role":"quality"} [at eleven]{"entity":"phrase","role":"time"}.
    - I leave [the question of the gloves]{"entity":"phrase","role":"object"} to one side.
    - [Two keys]{"entity":"phrase","role":"object"} and [one keeper]{"entity":"phrase","role":"object"}; a curious economy.
    - [The silversmith]{"entity":"phrase","role":"subject"} begins to assume a certain prominence.
- intent: still_story
  examples: |
    - Is it desired that any part of that testimony be amended?
- intent: summary
  examples: |
    - Permit me a brief recapitulation of your testimony.
- intent: threaten
  examples: |
    - The consequences of continued prevarication will be found most disagreeable.
- intent: verify
  examples: |
    - Was [the cabinet]{"entity":"phrase","role":"subject"} [secured]{"entity":"phrase","role":"verb"} by you [that evening]{"entity":"phrase","role":"time"}?
    - Is it the case that [a duplicate]{"entity":"phrase","role":"subject"} was [commissioned]{"entity":"phrase","role":"verb"}?
    - Was [any communication]{"entity":"phrase","role":"subject"} [received]{"entity":"phrase","role":"verb"} from [the Town Clerk]{"entity":"phrase","role":"company"}?
    - Were you [unaccompanied]{"entity":"phrase","role":"alone"} [at that juncture]{"entity":"phrase","role":"time"}?
    - Was [the memorandum]{"entity":"phrase","role":"subject"} [read]{"entity":"phrase","role":"verb"} by you [prior to]{"entity":"phrase","role":"time"} [its destruction]{"entity":"phrase","role":"anchor"}?
    - Were [contemporaneous notes]{"entity":"phrase","role":"subject"} [taken]{"entity":"phrase","role":"verb"}?
    - Was [any check]{"entity":"phrase","role":"subject"} [made]{"entity":"phrase","role":"verb"} of [the windows]{"entity":"phrase","role":"object"}?
    - Was [permission]{"entity":"phrase","role":"subject"} [sought]{"entity":"phrase","role":"verb"} from [the Master]{"entity":"phrase","role":"company"}?
    - Had [the hinges]{"entity":"phrase","role":"subject"} been [lubricated]{"entity":"phrase","role":"verb"} [previously]{"entity":"phrase","role":"time"}?
    - Were you [called]{"entity":"phrase","role":"verb"} to [the top table]{"entity":"phrase","role":"goal"} [at any stage]{"entity":"phrase","role":"time"}?
    - Was [the said sum]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [repaid]{"entity":"phrase","role":"verb"}?
    - Was [an inspection of the records]{"entity":"phrase","role":"subject"} [undertaken]{"entity":"phrase","role":"verb"} [at Michaelmas]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Was [the mace]{"entity":"phrase","role":"subject"} [abstracted]{"entity":"phrase","role":"verb"} by you from [its case]{"entity":"phrase","role":"source"}?
    - Did you, or did you not, [substitute]{"entity":"phrase","role":"verb"} [a replica]{"entity":"phrase","role":"object"}?
    - Was [the watchman's cocoa]{"entity":"phrase","role":"subject"} [adulterated]{"entity":"phrase","role":"verb"} by you?
    - Was [the said mace]{"entity":"phrase","role":"subject"} [melted down]{"entity":"phrase","role":"verb"} at your direction?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Is [the manipulation of such a lock]{"entity":"phrase","role":"subject"} within your competence?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Was [any receptacle]{"entity":"phrase","role":"subject"} [borne]{"entity":"phrase","role":"verb"} upon your person?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Is [your recollection]{"entity":"phrase","role":"subject"} upon that point free from doubt?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [the lobby]{"entity":"phrase","role":"subject"} [numerously attended]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Has [a marriage]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} been [contracted]{"entity":"phrase","role":"verb"} by you?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Is it your invariable practice to [dine]{"entity":"phrase","role":"verb"} in [hall]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Was it within your knowledge that [the alarm]{"entity":"phrase","role":"subject"} had been [disconnected]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Was [recourse]{"entity":"phrase","role":"subject"} had to [a telephone]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Did [any animosity]{"entity":"phrase","role":"subject"} [subsist]{"entity":"phrase","role":"verb"} between yourself and [the Clerk]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - Has [any conviction]{"entity":"phrase","role":"subject"} been [recorded]{"entity":"phrase","role":"verb"} against you?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Was [any person]{"entity":"phrase","role":"subject"} other than [the Beadle]{"entity":"phrase","role":"excluded"} [informed]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Was [any person]{"entity":"phrase","role":"subject"} [observed]{"entity":"phrase","role":"verb"} in [the vicinity of the dais]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Was [any disturbance]{"entity":"phrase","role":"subject"} [audible]{"entity":"phrase","role":"quality"} to you?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [any irregularity]{"entity":"phrase","role":"subject"} come to your attention?
- intent: which_is_it
  examples: |
    - The two accounts are irreconcilable; upon which is reliance placed?
- intent: why_lie
  examples: |
    - Why was disclosure of that fact withheld until now?
- intent: why_not
  examples: |
    - Why was [no report]{"entity":"phrase","role":"subject"} [made]{"entity":"phrase","role":"verb"} to [the constabulary]{"entity":"phrase","role":"company"}?
