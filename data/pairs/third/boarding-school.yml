- about: me, job
  sentence: I teach chemistry to the upper school.
  answers:
  - what do you teach?
  - What's your subject?
  'yes':
  - you're a science teacher?
  'no':
  - you're a pupil?
  none:
  - how long have you taught chemistry?
  - Are you a housemaster?
- about: me, job
  sentence: I've taught here for twenty-six years.
  answers:
  - how long have you taught here?
  - What's your length of service?
  'yes':
  - over twenty years?
  'no':
  - over thirty years?
  none:
  - what do you teach?
  - you're a science teacher?
- about: me, job
  sentence: I wasn't made deputy head, though I applied twice.
  answers:
  - how many times did you apply?
  - What promotion did you miss?
  'yes':
  - were you passed over?
  'no':
  - are you the deputy head?
  none:
  - who was made deputy head?
  - Will you try again?
- about: me, family
  sentence: My wife left me for a dentist.
  answers:
  - who did your wife leave you for?
  - What happened to your marriage?
  'yes':
  - she walked out?
  'no':
  - you walked out on her?
  none:
  - when did your wife leave?
  - Are you divorced yet?
- about: me, family
  sentence: None of my children went to this school.
  answers:
  - which of your children came here?
  - How many of your kids were pupils?
  'yes':
  - you have children?
  'no':
  - was your son a pupil here?
  none:
  - which school did your children go to?
  - are they grown up?
- about: me, debts
  sentence: I'm overdrawn because of my mother's care home fees.
  answers:
  - why are you overdrawn?
  - What's draining your money?
  'yes':
  - you pay for your mother's care?
  'no':
  - your account's in credit?
  none:
  - how far overdrawn are you?
  - Is the home nearby?
- about: me, debts
  sentence: I have no mortgage and no loans.
  answers:
  - what loans have you got?
  - How much are you borrowing?
  'yes':
  - you're mortgage-free?
  'no':
  - have you taken out a loan that's still running?
  none:
  - what's your house worth?
  - do you have savings?
- about: me, residence
  sentence: I have rooms on the top floor of School House.
  answers:
  - which floor are your rooms on?
  - Where do you live?
  'yes':
  - you're at the top?
  'no':
  - you're on the ground floor?
  none:
  - how many rooms do you have?
  - Can you see the quad?
- about: me, residence
  sentence: My windows don't face the quad; they look over the playing fields.
  answers:
  - which way do your windows face?
  - What's your view?
  'yes':
  - can you see the pitches?
  'no':
  - you overlook the quad?
  none:
  - which floor are your rooms on?
  - were the curtains open?
- about: me, key
  sentence: I handed my lab key back to the bursar in July.
  answers:
  - when did you hand the key back?
  - Who did you return it to?
  'yes':
  - you used to have a lab key?
  'no':
  - you've still got it?
  none:
  - why did you hand it back?
  - Did you make a copy?
- about: me, key
  sentence: I never had a copy cut.
  answers:
  - how many copies did you have cut?
  - Where's your duplicate?
  'yes':
  - you did without a copy?
  'no':
  - Did you make a copy?
  none:
  - who cuts the school's keys?
  - did the bursar make one?
- about: me, record
  sentence: I have three points for speeding, and that's all.
  answers:
  - how many points have you got?
  - What offences are on your file?
  'yes':
  - Ever been caught speeding?
  'no':
  - any convictions for violence?
  none:
  - where were you speeding?
  - was it recent?
- about: me, car
  sentence: I park my old Volvo behind the chapel.
  answers:
  - where do you park?
  - What make is your car?
  'yes':
  - it's a Volvo?
  'no':
  - it's brand new?
  none:
  - what colour is your Volvo?
  - Was it there last night?
- about: me, hobbies
  sentence: I collect moths, and go out after dark to trap them.
  answers:
  - what do you collect?
  - Why would you be wandering about at night?
  'yes':
  - you're interested in insects?
  'no':
  - you trap them at noon?
  none:
  - how many moths have you collected?
  - were you out on Tuesday?
- about: Mrs Okoro, job
  sentence: Mrs Okoro is the bursar, not a teacher.
  answers:
  - who's the bursar?
  - What does she do?
  'yes':
  - she handles the money?
  'no':
  - does she teach?
  none:
  - how long has she been bursar?
  - Is she married to a teacher?
- about: Mrs Okoro, opinion
  sentence: She's efficient, but I can't say I like her.
  answers:
  - how do you like her?
  - What's your impression of the bursar?
  'yes':
  - is she good at her job?
  'no':
  - are you fond of her?
  none:
  - who does she like?
  - is she honest?
- about: Hugh Fenwick, relationship
  sentence: Hugh and I were at Durham together.
  answers:
  - where were you and Hugh together?
  - How did you meet him?
  'yes':
  - you knew him before this school?
  'no':
  - you first met here?
  none:
  - what did Hugh read at Durham?
  - Are you still close?
- about: Hugh Fenwick, job
  sentence: Hugh coaches the rowing eight.
  answers:
  - what does Hugh coach?
  - Who's in charge of the boats?
  'yes':
  - he's a sports coach?
  'no':
  - the eight train uncoached?
  none:
  - when does the eight row?
  - Does he teach as well?
- about: Hugh Fenwick, details
  sentence: He doesn't own a mobile phone.
  answers:
  - what phone does he own?
  - What's Hugh's cell number?
  'yes':
  - he manages without a mobile?
  'no':
  - has he got a smartphone?
  none:
  - why doesn't he own one?
  - does he use email?
- about: Matron, details
  sentence: Matron is deaf in her left ear.
  answers:
  - which ear is she deaf in?
  - How's her hearing?
  'yes':
  - is she hard of hearing?
  'no':
  - both ears are fine?
  none:
  - how did Matron go deaf?
  - Does she wear an aid?
- about: Matron, relationship
  sentence: Matron and I aren't related, despite the surname.
  answers:
  - how are you related to Matron?
  - What's the family connection?
  'yes':
  - you share a surname?
  'no':
  - is she your cousin?
  none:
  - what's Matron's first name?
  - are you friends?
- about: the exam papers, details
  sentence: The papers arrived on Monday in a sealed grey bag.
  answers:
  - when did the papers arrive?
  - How were they packaged?
  'yes':
  - was the bag sealed?
  'no':
  - they came on Wednesday?
  none:
  - who delivered the papers?
  - Was maths among them?
- about: the strongroom, contents
  sentence: The strongroom holds the exam papers and the chapel silver.
  answers:
  - what does the strongroom hold?
  - Where are the valuables kept?
  'yes':
  - is the silver in there?
  'no':
  - the papers are kept elsewhere?
  none:
  - where is the strongroom?
  - is there cash in it too?
- about: the pavilion, distance
  sentence: The pavilion is a quarter of an hour's walk downhill.
  answers:
  - how long is the walk to the pavilion?
  - How far is it?
  'yes':
  - it's downhill going there?
  'no':
  - it's two minutes on foot?
  none:
  - who walked to the pavilion?
  - Is it locked?
- about: the founder's portrait, value
  sentence: Nobody has ever had the portrait valued.
  answers:
  - who valued the portrait?
  - When was it last appraised?
  'yes':
  - it's still to be valued?
  'no':
  - has an expert priced it?
  none:
  - who painted the portrait?
  - is it an original?
- about: the lab, contents
  sentence: There's no cyanide in my lab, and never has been.
  answers:
  - how much cyanide is in your lab?
  - Where do you store that poison?
  'yes':
  - the lab's free of cyanide?
  'no':
  - did you stock cyanide once?
  none:
  - what does cyanide smell like?
  - is there arsenic?
- about: supervised prep
  sentence: I supervised thirty boys in the library from seven to nine.
  answers:
  - how many boys did you supervise?
  - Where were you at eight?
  'yes':
  - you had witnesses?
  'no':
  - you were in the lab at eight?
  none:
  - what were the boys reading?
  - Did anyone leave early?
- about: supervised prep
  sentence: Not one boy left the room before the bell.
  answers:
  - who left the room before the bell?
  - Which pupils slipped out?
  'yes':
  - they all stayed?
  'no':
  - Did anyone leave early?
  none:
  - when does the bell go?
  - were they quiet?
- about: had sherry with the head
  sentence: The head told me over sherry that the school is closing.
  answers:
  - what did the head tell you?
  - How did you learn of the shutdown?
  'yes':
  - you heard it from the head?
  'no':
  - you read it in the paper?
  none:
  - when is the school closing?
  - Do the parents know?
- about: marked essays
  sentence: I marked essays in the common room until half past eleven.
  answers:
  - where did you mark the essays?
  - How late did you work?
  'yes':
  - you were still at it at eleven?
  'no':
  - you'd finished by ten?
  none:
  - how many essays did you mark?
  - Was Hugh there?
- about: saw a light in the bursary
  sentence: I saw a torch moving in the bursary at one in the morning.
  answers:
  - when did you see the torch?
  - What caught your eye?
  'yes':
  - was it after midnight?
  'no':
  - it was the ceiling light you saw?
  none:
  - who was holding the torch?
  - Did you raise the alarm?
- about: saw a light in the bursary
  sentence: I didn't report it, as I assumed it was the porter.
  answers:
  - why didn't you report it?
  - Who did you take it to be?
  'yes':
  - you thought it was the porter?
  'no':
  - Did you raise the alarm?
  none:
  - when did you see the torch?
  - was it really the porter?
- about: confiscated a phone
  sentence: I took a phone off young Pemberton during chapel.
  answers:
  - who did you take the phone off?
  - What did you confiscate?
  'yes':
  - it happened in chapel?
  'no':
  - it happened at lunch?
  none:
  - who was Pemberton phoning?
  - Did you give it back?
- about: visited the sick bay
  sentence: I asked Matron for aspirin, but she had none.
  answers:
  - what did you ask Matron for?
  - Why go to the sick bay?
  'yes':
  - she'd run out?
  'no':
  - did she give you aspirin?
  none:
  - who had used up the aspirin?
  - was she alone?
- about: met a parent
  sentence: Mr Pemberton offered me five thousand to see the questions.
  answers:
  - how much did he offer?
  - Who tried to bribe you?
  'yes':
  - were you offered money?
  'no':
  - you offered him money?
  none:
  - when did he make the offer?
  - Did you accept?
- about: met a parent
  sentence: I didn't take his money.
  answers:
  - how much of his money did you take?
  - What was your answer to the bribe?
  'yes':
  - you turned it down?
  'no':
  - Did you accept?
  none:
  - how much did he offer?
  - did you report him?
- about: leaked the exam
  sentence: I photographed the physics paper and sent it to Pemberton.
  answers:
  - who did you send it to?
  - Which exam was leaked?
  'yes':
  - you're the leak?
  'no':
  - you copied it out by hand?
  none:
  - when did you photograph the paper?
  - Did the boy pass?
- about: stole the silver
  sentence: I took the candlesticks but not the chalice.
  answers:
  - what did you take?
  - Which pieces did you steal?
  'yes':
  - you stole the candlesticks?
  'no':
  - you stole the chalice?
  none:
  - who took the chalice?
  - have you sold them?
- about: wrote the anonymous letters
  sentence: I typed all five letters on the library computer.
  answers:
  - where did you type the letters?
  - Who's the poison pen?
  'yes':
  - every one was yours?
  'no':
  - they were handwritten?
  none:
  - what did the letters say?
  - Did you post them?
- about: poisoned the sherry
  sentence: I put weedkiller in the decanter because he was going to dismiss me.
  answers:
  - what did you put in the decanter?
  - Why poison him?
  'yes':
  - you feared the sack?
  'no':
  - you used rat poison?
  none:
  - why was he going to dismiss you?
  - Did he drink much?
