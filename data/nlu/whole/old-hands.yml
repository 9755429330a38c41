version: "3.1"
nlu:
- intent: accuse
  examples: |
    - It was you, Shane, that's my honest view.
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I reckon you pinched them, Darryl, plain and simple.
    - I believe you set that fire yourself.
    - You stole that copper, Dwayne.
    - I'm putting it to you that you knocked off that gold.
    - You shot that elk, and I think we both know it.
- intent: acknowledge
  examples: |
    - Hang on, mate, I write slower than you talk.
    - Fair enough, that's noted.
    - Yep, got that.
- intent: anything_else
  examples: |
    - What else ought I to know before I switch this off?
    - If there's a stone I haven't turned over, now's a good time to point at it.
    - Anything you came in wanting to say that I haven't given you room for?
    - Tell me what I'm missing, if I'm missing something.
    - What haven't I asked that I should have?
    - Last call for anything you want on the record.
    - Anything else rattling around that I ought to hear?
- intent: apologise
  examples: |
    - Sorry, that's two at once, bad habit of mine.
    - That came out sharper than I meant, sorry.
    - Scratch that, I stacked two questions on you, my fault.
    - Sorry, I talked over you there, finish what you were saying.
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - Tell me about [the treasurer's job]{"entity":"phrase","role":"object"}, as if I'd never set foot in the place.
- intent: ask_account
  examples: |
    - I've had the owner's side till my ears bled, so now I'd like yours.
    - Take a run at [Sunday]{"entity":"phrase","role":"time"} for me, sparrow's to lights out.
    - How'd you spend [the day]{"entity":"phrase","role":"time"}, starting with your boots going on?
    - I want as full a picture as you can paint me, dull parts and all.
    - Now I'd like [the raffle night]{"entity":"phrase","role":"time"} from you, your way, and I'll keep my trap shut.
    - There's two sides to every flapjack, so let's have yours.
    - Walk me through [Friday]{"entity":"phrase","role":"time"}, punch-in to pillow.
    - I wasn't there and you were, so put me in the picture.
    - Give us the whole yarn, and don't tidy it up on my account.
    - I'd be obliged if you'd lay out [that week]{"entity":"phrase","role":"time"} for me just as it happened.
    - Start at the pre-start meeting and take me through to the bus.
    - Whatever you can tell me about [that shift]{"entity":"phrase","role":"time"}, I'd like to hear it.
    - Suppose you tell me how [your Wednesday]{"entity":"phrase","role":"time"} went.
    - I've heard plenty about it from other folks and I'd rather get it from the horse's mouth.
    - I'd like the drive home in your own words, from the time you picked up your keys.
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - How much did you [help yourself]{"entity":"phrase","role":"verb"} to [the first time]{"entity":"phrase","role":"time"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - How many [schooners]{"entity":"phrase","role":"asked"} had you [put away]{"entity":"phrase","role":"verb"} [by ten]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - Who [worked]{"entity":"phrase","role":"verb"} [the gate]{"entity":"phrase","role":"object"} while you ran them up the ramp?
- intent: ask_doer
  metadata: {topic: procedure}
  examples: |
    - Who [signs off]{"entity":"phrase","role":"verb"} on [the pour]{"entity":"phrase","role":"object"}?
- intent: ask_duration
  metadata: {tone: accusing}
  examples: |
    - How long did you [practice]{"entity":"phrase","role":"verb"} [his signature]{"entity":"phrase","role":"object"} before you tried it at the bank?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you been [keeping house]{"entity":"phrase","role":"verb"} for [him]{"entity":"phrase","role":"company"}?
- intent: ask_how
  metadata: {tone: accusing}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} past [the gate]{"entity":"phrase","role":"place"} once you'd bagged it?
- intent: ask_how
  metadata: {topic: distance, tone: accusing}
  examples: |
    - How far did you [drive]{"entity":"phrase","role":"verb"} after you hit him?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - Which way did you [come]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}?
- intent: ask_more
  examples: |
    - Keep going, I'm with you.
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - And what did you [do]{"entity":"phrase","role":"verb"} with [the can]{"entity":"phrase","role":"object"} [afterward]{"entity":"phrase","role":"time"}?
    - Which [hand]{"entity":"phrase","role":"asked"} did you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} in [the truck]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: proceeds, tone: accusing}
  examples: |
    - What did you [spend]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} on once you'd got it home?
- intent: ask_when
  examples: |
    - What time did you [knock off]{"entity":"phrase","role":"verb"}, and who locked the gate?
    - When did you [raise]{"entity":"phrase","role":"verb"} [the coverage]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: decision, tone: accusing}
  examples: |
    - When did you [decide]{"entity":"phrase","role":"verb"} to leave the meat to rot?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where did you [unload]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} once you were clear of the district?
    - Where were you [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [lit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
    - Where'd you [stash]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [overnight]{"entity":"phrase","role":"time"}?
    - Where did you [hide]{"entity":"phrase","role":"verb"} [the statements]{"entity":"phrase","role":"object"} [afterward]{"entity":"phrase","role":"time"}?
    - Where'd you [hang]{"entity":"phrase","role":"verb"} [the antlers]{"entity":"phrase","role":"object"} after you sawed them off?
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - Where does [he]{"entity":"phrase","role":"subject"} generally [keep]{"entity":"phrase","role":"verb"} [the checkbook]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who'd you [ride]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} with?
- intent: charge_talk
  examples: |
    - You want me to say you'll keep your licence if you talk.
    - Well, I won't say it, because it isn't mine to give and I'd be having a lend of you.
    - I put the brief together, the prosecutor reads it, and a magistrate does the rest.
    - I'll be ringing the saleyards in the morning, and if they back you up I'll put that down too.
    - You'll get a copy of the recording in the post inside a week.
    - You're asking will I go easy if you tell it, and the answer is no sir, I don't trade.
    - I can't make it better for you and I can't make it worse, all I do is write it down.
    - The district attorney decides on charges, and she doesn't ask my blessing.
    - The lab has the samples, and whatever they find, good or bad, goes in my report.
    - We'll type this up, you read every line, and don't sign it unless it's right.
    - Pay it back and we forget the whole thing, is that what you're asking?
    - No, love, it doesn't work like that, and any copper who tells you it does is telling porkies.
    - Whether your name gets in the paper is out of my hands, so I'll give you no guarantee.
    - From here it goes up to my inspector, and you'll get a letter one way or the other.
    - I heard you, you give me a name and I lose the paperwork.
    - That's not on the table, it never was, and asking a third time won't put it there.
    - Bail is up to a judge, and you'll see one in the morning whether you talk to me or not.
    - I'm going to call the tire shop and your foreman, same as I would with anybody's story.
    - You'd like my word there'll be no gaol in it, and I understand why, but you're not getting it.
    - I've never done a deal in this room and I'm too long in the tooth to start.
    - If there's a charge you'll be told what it is and handed a notice with the court date on it.
    - Have a read of my notes, and initial anything you reckon I've got wrong.
    - You're not under arrest, and nobody's made up their mind about anything.
    - You want me to promise you'll keep your nursing certificate, and I flat can't.
    - The state board does its own deciding, and nothing you tell me buys you a thing with them.
    - I'd sooner disappoint you now than fib to you.
    - A handwriting examiner will look these over, and that usually takes about three weeks.
    - Leave your brother out of it and you'll talk, that's the offer, is it?
    - Can't be done, mate, I go where the evidence goes and I don't haggle.
    - What the company does about your job is the company's affair, and I get no say.
    - I'll check the bus list and the camp cameras, then someone above my pay grade makes the call.
    - No, I won't tell you that you get the rifle back if you fess up.
    - That's for the court, and I don't make promises with other people's say-so.
    - I'm not threatening you and I'm not offering you anything, I'm telling you what comes next.
    - The casing goes to the state lab, and your lawyer gets the same report I do.
    - You'll have a chance to look your statement over and fix whatever's wrong before you put your name to it.
    - You keep asking me to keep it from your boss, and I keep telling you I can't undertake that.
    - The panel beater gets a call from me tomorrow, and after that you'll hear in writing.
- intent: chat
  examples: |
    - Y'all get any of that rain out your way?
    - My tomatoes have about given up the ghost.
    - Do they still do the Thursday schnitzel down there?
    - Who do you barrack for, anyway?
    - Hot enough for you out there?
    - That air conditioner's older than my constable.
    - That your blue heeler out in the truck?
- intent: cite_evidence
  examples: |
    - [The weighbridge docket]{"entity":"phrase","role":"evidence"} has [your truck]{"entity":"phrase","role":"object"} at [Roma]{"entity":"phrase","role":"place"} [at four in the morning]{"entity":"phrase","role":"time"}.
    - [Your bank statement]{"entity":"phrase","role":"evidence"} shows [five hundred]{"entity":"phrase","role":"object"} going in [every Monday]{"entity":"phrase","role":"time"}.
    - [The scrapyard's camera]{"entity":"phrase","role":"evidence"} has [your pickup]{"entity":"phrase","role":"object"} on [the scale]{"entity":"phrase","role":"place"} [at seven]{"entity":"phrase","role":"time"}.
    - [The teller's log]{"entity":"phrase","role":"evidence"} has [your license number]{"entity":"phrase","role":"object"} on all six.
    - [Your card]{"entity":"phrase","role":"evidence"} opened [that door]{"entity":"phrase","role":"object"} [at 2:14]{"entity":"phrase","role":"time"}.
    - We found [a casing in your caliber]{"entity":"phrase","role":"evidence"} by [the cattle guard]{"entity":"phrase","role":"place"}.
    - There's [blue paint]{"entity":"phrase","role":"evidence"} on [your bullbar]{"entity":"phrase","role":"place"}.
- intent: close
  examples: |
    - That'll do us, interview finished at ten past three.
    - That's all I've got for today, watch the step going out.
    - We'll leave it there, and Constable Tran will walk you to the front.
    - Okay, that's a wrap, recorder's going off at eight fifty.
    - Righto, stumps, we're finished for the day.
    - We're through for now, drive careful.
    - That's us done, cheers for coming in.
    - I believe that does it, good day to you.
    - That's the lot, I'm stopping the tape.
- intent: compare
  examples: |
    - [Your wife]{"entity":"phrase","role":"subject"} says you [came in]{"entity":"phrase","role":"verb"} [at midnight]{"entity":"phrase","role":"time"}.
    - [Tracey]{"entity":"phrase","role":"subject"} reckons you [followed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [outside]{"entity":"phrase","role":"goal"}.
- intent: demand
  examples: |
    - Come on, own up, we're burning daylight.
    - Quit circling the barn and answer what I asked.
    - Just admit it, Noreen, for goodness' sake.
    - I haven't got all night, so spit it out.
    - Put your hand up to it and stop mucking about.
    - It's high time you told the truth.
    - Out with it, Wayne, I've asked you three times.
    - Stand up and own it, Mr. Beal.
    - Enough waffle, give me a straight answer.
- intent: doubt
  examples: |
    - In my experience cattle don't open their own gates.
    - Everybody who ever sat in that chair was home watching television.
    - It's always the one receipt book that goes walkabout, never the other nine.
    - Sounds a bit too neat for my liking.
    - A fella with no last name and no phone, I run into a lot of those.
    - Forty blokes in a pub and they're always all in the dunny when it happens.
    - Pull the other one, mate.
    - Funny how generous people get once they can't speak for themselves.
    - That dog won't hunt, Mrs. Farley.
    - Never met a miner yet who didn't find it prospecting on his day off.
    - Nobody ever owns a spotlight, and yet the store keeps selling them.
    - I'm having a hard time swallowing that.
    - Kangaroos cop the blame for an awful lot of dents in this shire.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - And the truck needed a wash that very night, how handy.
    - Three weeks ahead of the fire, now that's mighty convenient.
    - Lost it that night and found it next morning, what luck.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Three hours]{"entity":"phrase","role":"length"} to change a tire is a stretch, even in February.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - You look done in, mate.
    - Twenty years behind one counter, that's a hard thing to see go.
    - Now hold on, nobody here takes you for a fool.
    - Your hands are going, I can see this has knocked you about.
    - Nobody's calling you a dill, and nobody's laughing at you.
    - You've been up since four and it shows.
    - You've gone a bit green round the gills, it's a lot to take in.
    - I can see you're upset, and there's no shame in crying.
    - Not a soul in this building thinks you're dumb.
    - Fourteen nights straight would flatten anybody.
    - You look like a man who hasn't slept much.
    - It's a rotten thing to be asked about, I know that.
- intent: explain
  examples: |
    - You can't be in your bed and on that bridge both, so sort it out for me.
    - I'd like to hear what you have to say about that.
    - The floor's yours, Noreen.
    - Those two things won't fit in the same sack, so help me understand.
    - Here's your chance to answer that.
    - I expect you'll want to speak to that.
    - Either the computer's wrong or you are, and I'd like you to walk me through how.
    - Tell me what I'm supposed to make of that.
    - Roos don't come in blue, so I'm all ears.
- intent: greet
  examples: |
    - G'day, Darryl.
    - Morning, Mr. Tackett, pull up a chair.
    - Evening, Dwayne, sorry about the wait.
    - How are you travelling, Shane, all right?
    - Afternoon, ma'am, I appreciate you driving in.
    - Howdy, Mr. Beal.
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - Shall I get the crayons out, sunshine, or can you manage with the big words?
    - I've met fence posts with more going on upstairs.
    - Well, aren't you just a regular Einstein in bib overalls.
    - Bless your heart, you couldn't even go broke properly.
    - Treasurer, and you can't count past ten with your shoes on.
    - Oh, bravo, did you rehearse that one in the mirror, petal?
    - Did you think that up all by yourself, champ, or did Mommy help?
    - You're a two-bit bum and you always will be.
    - Big tough hero, aren't you, the town must be so proud.
    - You're a few snags short of a barbie, son.
    - I'll go real slow, sugar, since school clearly didn't take.
    - Well, somebody fetch Saint Darlene her halo.
    - Criminal mastermind, you are, using your own card, you galah.
    - Good boy, that was very nearly a whole sentence.
    - Regular Daniel Boone, aren't you, couldn't find your own backside with both hands.
    - I'd explain it again, but I left my puppets at home.
    - Get your licence out of a cereal box, did you, darl?
- intent: introduce
  examples: |
    - Senior Sergeant Kerr, stock squad, thirty-one years in the job and I don't beat about the bush.
    - We'll be about an hour, less if the pair of us stick to the point.
    - Name's Boyd Rutledge, I'm an investigator with the county, and fires are most of what I do.
    - I talk plain and I don't rush, so figure on us being here till about noon.
    - I'm Bev Maloney, detective sergeant, and the young bloke taking notes is Constable Tran.
    - My job's to find out what happened to the bowls club money, nothing fancier than that.
    - Allow forty minutes, love, though I've been known to run over.
    - Lieutenant Kowalski, Toledo police, I've been working the freight yards since before you could shave.
    - Way this goes, I ask, you talk, and we both try to be done by nine.
    - Col Hennessy's the name, I'm the sergeant here and I've been handed Saturday's business at the pub.
    - It won't be quick, but I'll not keep you longer than I need to.
    - I'm Deputy Lorna Pickens, and I look into things for the sheriff when old folks' money is involved.
    - I'll be writing while you talk, so don't take it for rudeness if I'm looking down.
    - Half an hour ought to cover it.
    - Detective Doug Pascoe, Kalgoorlie, I do gold thefts and not much else.
    - I'm blunt, I'm told, but you'll get a fair hearing and we'll stop for lunch at one.
    - Warden Hollis Crane, Fish and Game, and I've worked this valley going on thirty years.
    - I've got about a dozen questions, and I'll tell you when we're near the end.
    - Sergeant Marg Dwyer, highway patrol, and I'm the one looking into the prang on Ferry Road.
    - Twenty minutes should see us out, and it's all being recorded.
- intent: minimise
  examples: |
    - Half the district's helped itself to a neighbour's beast, it's hardly even stealing out here.
    - It was a bit of push and shove on a Saturday, and he had it coming.
    - They spill more than that on the floor every week, it's no big deal.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - Shoot, it's only an insurance company, they'll never feel it.
    - It's only raffle money, and after all those unpaid years you'd just about earned it.
    - Honey, it's no more than borrowing, he'd never have spent it anyhow.
- intent: offer_comfort
  examples: |
    - Have ten minutes and a cuppa, the questions will keep.
    - There's tissues by your elbow, and we can pull up for a bit whenever you like.
    - I can get you a sandwich and a coffee, no strings on it.
    - Stretch your legs if you want, there's a tap in the corridor.
    - Let's take five and get you some water.
    - Want to get a feed into you before we go on?
    - Restroom's down the hall if you need a minute.
- intent: offer_lawyer
  examples: |
    - You can have a lawyer in that chair beside you, and it won't cost you a dime if you're short.
    - If you want Legal Aid on the blower first, sing out and I'll stop.
- intent: promise
  examples: |
    - Mind you, were those steers to wander home by Friday, I can't see why your name would come up.
    - Give me the buyer and you'll be home for tea with nothing on your sheet.
    - The judge and I fish the same pond, and a word from me would get you probation.
    - Tell it now and I'll see to it the bank never hears a word.
    - A quiet little yes from you and this file could slip down behind the cabinet.
    - Do the right thing by me and your daughter need never find out.
    - First man to talk walks, you have my hand on that.
    - I've got a poor memory for parole violations when folks are helpful.
    - Cop to it now and I'll knock it down to a caution.
    - Blokes who help me out tend to find their fines go missing.
    - If that money found its way back to the bank, I'd have no cause to trouble the prosecutor.
    - Sign this and you'll sleep in your own bed tonight, I guarantee it.
    - Point me at the right bit of dirt and we'll say I found it on my own.
    - Be straight with me and this ticket stays in my pocket.
    - Say it was you and the breath test never happened.
- intent: read_rights
  examples: |
    - You're not obliged to say a thing, but whatever you do say goes on that machine and a court may get to hear it.
    - Clear as day, or do you want it again?
    - You've got the right to keep quiet, and what you tell me can be used against you in court.
    - You all right to go ahead, knowing all that?
    - You needn't answer anything, and it isn't a black mark if you don't.
    - Tell me back in your own words what that caution means, so I know it's landed.
    - Happy to crack on?
    - You don't have to say one word to me, and you can call it quits any time.
    - I need a yes or a no out loud that you understand, the tape can't see you nod.
    - Same caution you got at the counter, you can stay mum, and what you say can be given in evidence.
    - You follow all that?
    - Before we go a step further, you're free to say nothing, and anything you do say could be read out to a jury.
    - Any part of that you'd like me to go over again?
    - You've a right to silence, and it's yours to use on any question you like.
    - Are we square on that before I start?
    - You aren't bound to answer any of them, but if you do, I can repeat it in front of a judge.
    - We understand each other on your rights?
    - You don't have to say or do anything, but anything you say or do may be used in evidence.
    - Right to keep going?
- intent: remark
  examples: |
    - Righto, [forty head of steers]{"entity":"phrase","role":"subject"} [went]{"entity":"phrase","role":"verb"} out of [the Mulga Downs yards]{"entity":"phrase","role":"source"} [Sunday night]{"entity":"phrase","role":"time"}.
    - Nobody got hurt, and the dog's turned up safe.
    - [The feed store]{"entity":"phrase","role":"subject"} [burned]{"entity":"phrase","role":"verb"} to the slab [Tuesday night]{"entity":"phrase","role":"time"}.
    - No one was inside, and the firemen all went home in one piece.
    - Let's leave supper where it sits and move on to [the insurance]{"entity":"phrase","role":"object"}.
    - [The auditor]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} [in March]{"entity":"phrase","role":"time"} and the tin was eleven grand light.
    - No one's lost their job over it and the club's still open.
    - Somebody [cut]{"entity":"phrase","role":"verb"} [the seal on a boxcar]{"entity":"phrase","role":"object"} and walked off with two tons of copper.
    - The watchman's fine, he slept through it.
    - Put a pin in that, I want to talk about [Saturday morning]{"entity":"phrase","role":"time"}.
    - First up, [the barman]{"entity":"phrase","role":"subject"} is [out of hospital]{"entity":"phrase","role":"quality"} and he'll keep the eye.
    - I'll do the front bar first and come to the car park after.
    - [Six checks]{"entity":"phrase","role":"subject"} were [cashed]{"entity":"phrase","role":"verb"} on Mr. Odom's account while he was laid up.
    - He's safe at his niece's place and eating like a field hand.
    - [The gold room]{"entity":"phrase","role":"subject"} came up [two kilos]{"entity":"phrase","role":"object"} short at the end of your swing.
    - Nothing was broken and nobody was threatened, it just wasn't there.
    - Now we get to the bit you won't enjoy, which is [the swipe records]{"entity":"phrase","role":"object"}.
    - [A bull elk]{"entity":"phrase","role":"subject"} was [shot]{"entity":"phrase","role":"verb"} on [the Larsen place]{"entity":"phrase","role":"place"}, two weeks ahead of the season.
    - The bullet went through a shed wall, but it didn't hit anybody.
    - The lad on the bike has a busted wrist and that's the worst of it.
- intent: still_story
  examples: |
    - So that's the version you're sticking with?
- intent: thank
  examples: |
    - Thank you, that's a help.
- intent: threaten
  examples: |
    - Be a shame if the owner's boys found out what time we're letting you out the back.
    - Keep this up and I'll have your rig pulled over every day till you go broke.
    - You stay mule-headed and I'll go haul your wife out of that schoolhouse in cuffs.
    - We've got a cell downstairs where the camera never has worked right.
    - Or I can park a marked car outside your church on Sunday and tell anyone who asks why.
    - One call from me and that pension of yours stops, so have a good think.
    - Word could get around the county jail that you've been real chatty with me.
    - It's a long ride to Dubbo in the back of the van, and I brake hard for roos.
    - Give me nothing and I'll see welfare comes for those kids by the weekend.
    - I'd hate for immigration to get a call about your son-in-law just because you were stubborn.
    - You'll get your heart pills when I get my answer.
    - There's a lot of old shafts round here and nobody ever looks down them.
    - Stuff me around and I'll make sure no mine in the state ever hires you again.
    - Dogs that get impounded around here don't always come back, so think hard.
    - I can tear your mother's house down to the studs if you want to keep playing dumb.
    - Say no once more and I'll find a reason to lock you up over the long weekend.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - I've got a phone book in that drawer and it isn't for making calls.
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [bring]{"entity":"phrase","role":"verb"} [the cutters]{"entity":"phrase","role":"object"} from home when you went in there?
    - Was [he]{"entity":"phrase","role":"subject"} already [down]{"entity":"phrase","role":"quality"} when you put the boot in?
    - Had you [lined up]{"entity":"phrase","role":"verb"} [a buyer]{"entity":"phrase","role":"object"} before you took it?
    - Did you [look]{"entity":"phrase","role":"verb"} in [the mirror]{"entity":"phrase","role":"place"} as you took off?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Did [anyone else]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a key]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - You [stop]{"entity":"phrase","role":"verb"} for [a beer]{"entity":"phrase","role":"object"}, and if so where?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Any [bad blood]{"entity":"phrase","role":"object"} between you and [Mick]{"entity":"phrase","role":"company"}?
- intent: which_is_it
  examples: |
    - First the truck's on blocks, now you lent it out, so which horse are you riding?
