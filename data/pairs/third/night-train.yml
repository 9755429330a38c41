- about: me, job
  sentence: I'm the attendant in the first-class sleeping car.
  answers:
  - which car do you attend?
  - What's your line of work?
  'yes':
  - you work in first class?
  'no':
  - you're just a passenger?
  none:
  - how many sleep in the first-class car?
  - Do you get tips?
- about: me, job
  sentence: I earn three hundred a week, plus tips.
  answers:
  - how much do you earn?
  - What's your pay?
  'yes':
  - Do you get tips?
  'no':
  - you work unpaid?
  none:
  - what do you do for three hundred a week?
  - you work in first class?
- about: me, job
  sentence: I'm not railway staff, only a passenger.
  answers:
  - what's your job on the railway?
  - In what capacity are you aboard?
  'yes':
  - you're just a passenger?
  'no':
  - you work for the railway?
  none:
  - how many staff has the railway?
  - Have you got a ticket?
- about: me, family
  sentence: I have no children.
  answers:
  - how many children do you have?
  - Tell me about your kids.
  'yes':
  - you're childless?
  'no':
  - Have you got a son?
  none:
  - why have you no children?
  - are you married?
- about: me, family
  sentence: My son Anton is studying medicine in Graz.
  answers:
  - what is your son studying?
  - Tell me about your kids.
  'yes':
  - Have you got a son?
  'no':
  - you're childless?
  none:
  - how long has Anton been studying?
  - Do you pay his fees?
- about: me, debts
  sentence: I got into debt playing baccarat.
  answers:
  - how did you get into debt?
  - Where did the money go?
  'yes':
  - was it gambling?
  'no':
  - was it medical bills?
  none:
  - how big is the debt?
  - Does your wife know?
- about: me, debts
  sentence: My debt comes to twelve thousand, and my wife doesn't know.
  answers:
  - how big is the debt?
  - What sum are you down?
  'yes':
  - you've kept it from your wife?
  'no':
  - Does your wife know?
  none:
  - how did you get into debt?
  - was it gambling?
- about: me, residence
  sentence: I rent a room over a chemist's in Trieste.
  answers:
  - where do you rent a room?
  - Which city is home?
  'yes':
  - are you a tenant?
  'no':
  - do you own the place?
  none:
  - how much is the rent?
  - Do you live alone?
- about: me, residence
  sentence: I don't have a fixed address. I sleep in hotels.
  answers:
  - what's your address?
  - Where do you live?
  'yes':
  - you stay in hotels?
  'no':
  - you have a permanent home?
  none:
  - how much do the hotels cost?
  - do you sleep well?
- about: me, key
  sentence: My pass key opens every compartment on the train.
  answers:
  - what does your key open?
  - Which doors can you get through?
  'yes':
  - could you get into compartment six?
  'no':
  - it only opens your own?
  none:
  - how many compartments are on the train?
  - Have you ever lent it?
- about: me, key
  sentence: I have never lent my pass key to anyone.
  answers:
  - who have you lent your key to?
  - Who's borrowed it?
  'yes':
  - you've got a pass key?
  'no':
  - Have you ever lent it?
  - you lent it to the cook?
  none:
  - what does your key open?
  - is there a duplicate?
- about: me, record
  sentence: I've never been arrested.
  answers:
  - when were you last arrested?
  - What's your history with the police?
  'yes':
  - you've always avoided arrest?
  'no':
  - Ever been arrested?
  none:
  - who has been arrested?
  - Ever been robbed?
- about: me, record
  sentence: I served eight months for smuggling cigarettes.
  answers:
  - how long did you serve?
  - What's your history with the police?
  'yes':
  - Have you been to prison?
  'no':
  - you did over a year?
  none:
  - where did you serve the eight months?
  - Do you smoke?
- about: me, car
  sentence: I left my Fiat at the station in Ljubljana.
  answers:
  - where did you leave your Fiat?
  - What make do you drive?
  'yes':
  - you've got a car?
  'no':
  - you left it at the airport?
  none:
  - when did you leave it at the station?
  - is it red?
- about: me, hobbies
  sentence: I play chess by post with a man in Lisbon.
  answers:
  - who do you play chess with?
  - How do you spend your spare time?
  'yes':
  - you play by mail?
  'no':
  - you play face to face?
  none:
  - how long have you played chess?
  - Have you been to Lisbon?
- about: Madame Orlova, relationship
  sentence: I'd never met Madame Orlova before this journey.
  answers:
  - when did you first meet Madame Orlova?
  - How far back do you two go?
  'yes':
  - she was a stranger until this trip?
  'no':
  - she's an old friend?
  none:
  - why is she making this journey?
  - Do you like her?
- about: Madame Orlova, details
  sentence: She walks with an ebony cane.
  answers:
  - what does she walk with?
  - Who uses a stick?
  'yes':
  - can she walk?
  'no':
  - she walks unaided?
  none:
  - where did she get the cane?
  - is she rich?
- about: Madame Orlova, job
  sentence: She was a soprano, but she doesn't sing any more.
  answers:
  - who was a soprano?
  - What did Orlova do for a living?
  'yes':
  - has she given up singing?
  'no':
  - is she still singing?
  none:
  - why doesn't she sing any more?
  - Was she famous?
- about: Pavel Dusek, job
  sentence: Pavel cooks in the dining car.
  answers:
  - where does Pavel cook?
  - Who prepares the meals?
  'yes':
  - he's the cook?
  'no':
  - he's the driver?
  none:
  - what did Pavel cook tonight?
  - Is he any good?
- about: Pavel Dusek, opinion
  sentence: Pavel's a fine cook but a terrible gossip.
  answers:
  - what sort of cook is Pavel?
  - What's your view of him?
  'yes':
  - Is he any good?
  'no':
  - is he discreet?
  none:
  - who does Pavel gossip about?
  - Does he drink?
- about: Pavel Dusek, details
  sentence: He hasn't touched alcohol in five years.
  answers:
  - when did he last touch alcohol?
  - How long has Pavel been sober?
  'yes':
  - he's teetotal?
  'no':
  - Does he drink?
  none:
  - why did he give up alcohol?
  - does he smoke?
- about: Ilse Brandt, relationship
  sentence: Ilse and I were engaged once; she broke it off.
  answers:
  - who broke it off?
  - What's the history between you?
  'yes':
  - she ended it?
  'no':
  - you ended it?
  none:
  - why did she break it off?
  - Do you still love her?
- about: the luggage van, distance
  sentence: The luggage van is four carriages behind mine.
  answers:
  - how many carriages away is the van?
  - Where are the bags kept?
  'yes':
  - it's further back than yours?
  'no':
  - it's the next carriage?
  none:
  - what's in the luggage van?
  - Is it guarded?
- about: the luggage van, contents
  sentence: The van holds mailbags, two bicycles and a coffin.
  answers:
  - what's in the luggage van?
  - List the freight.
  'yes':
  - is there a coffin aboard?
  'no':
  - just one bicycle?
  none:
  - whose coffin is it?
  - it's the next carriage?
- about: compartment six, details
  sentence: The window in number six doesn't open.
  answers:
  - which window doesn't open?
  - What's wrong with that compartment?
  'yes':
  - it stays shut?
  'no':
  - could he have opened the window?
  none:
  - since when has the window been stuck?
  - does the door lock?
- about: the brooch, value
  sentence: The brooch is paste, and not worth ten francs.
  answers:
  - what's the brooch worth?
  - How much would a jeweller give?
  'yes':
  - is it a fake?
  'no':
  - are the stones real?
  none:
  - who made the brooch?
  - Does she know it's paste?
- about: the briefcase, details
  sentence: It's brown pigskin with the initials K.R.
  answers:
  - what initials are on it?
  - Describe the briefcase.
  'yes':
  - is it leather?
  'no':
  - is it black?
  none:
  - where were the initials put on?
  - Was it locked?
- about: the briefcase, contents
  sentence: There were forty bearer bonds in the briefcase.
  answers:
  - how many bonds were there?
  - What was he carrying?
  'yes':
  - it held securities?
  'no':
  - it held only a dozen bonds?
  none:
  - what were the bonds worth?
  - is it leather?
- about: served tea to Madame Orlova
  sentence: I brought her lemon tea at half past ten.
  answers:
  - when did you bring her tea?
  - What did she have to drink?
  'yes':
  - was it before eleven?
  'no':
  - was it after midnight?
  none:
  - who made the tea?
  - Did she drink it?
- about: served tea to Madame Orlova
  sentence: She didn't drink a drop of the tea.
  answers:
  - how much of the tea did she drink?
  - What did Orlova leave untouched?
  'yes':
  - she left it?
  'no':
  - Did she drink it?
  none:
  - when did you bring her tea?
  - was it cold?
- about: got off at Zagreb
  sentence: I stepped onto the platform at Zagreb to buy a newspaper.
  answers:
  - why did you step onto the platform?
  - Where did you get off?
  'yes':
  - did you leave the train?
  'no':
  - you stayed aboard the whole way?
  none:
  - which newspaper did you buy?
  - Did anyone see you?
- about: stayed in my berth
  sentence: I never left my berth between midnight and six.
  answers:
  - when were you in your berth?
  - Where were you at three?
  'yes':
  - you were in your berth at two?
  'no':
  - you were in the corridor at two?
  none:
  - who left at midnight?
  - were you asleep?
- about: dined with Ilse
  sentence: Ilse and I had the trout, and she paid.
  answers:
  - who paid?
  - What did you eat?
  'yes':
  - you had fish?
  'no':
  - you paid the bill?
  none:
  - how much did she pay?
  - Was there wine?
- about: heard a scream
  sentence: I heard a woman scream as we entered the tunnel.
  answers:
  - when did you hear the scream?
  - What noise was there?
  'yes':
  - was it a woman's voice?
  'no':
  - was it a man's voice?
  none:
  - why did the woman scream?
  - Did you go and look?
- about: checked the tickets
  sentence: The man in number four had no ticket.
  answers:
  - who had no ticket?
  - Which passenger was dodging the fare?
  'yes':
  - was someone travelling without one?
  'no':
  - everyone had a ticket?
  none:
  - why had he no ticket?
  - did you fine him?
- about: argued with Pavel
  sentence: I shouted at Pavel over a missing bottle of brandy.
  answers:
  - why did you shout at Pavel?
  - What was the row about?
  'yes':
  - did you raise your voice?
  'no':
  - was it over a woman?
  none:
  - where is the missing brandy?
  - Did he shout back?
- about: stole the bonds
  sentence: I took the bonds while he was at dinner.
  answers:
  - when did you take the bonds?
  - Who robbed him?
  'yes':
  - it was you?
  'no':
  - you took them during breakfast?
  none:
  - what did he have for dinner?
  - Have you still got them?
- about: stole the bonds
  sentence: I stole them, but I haven't sold a single one.
  answers:
  - how many have you sold?
  - Who's the thief?
  'yes':
  - it was you?
  'no':
  - have you sold any?
  none:
  - when did you take the bonds?
  - did you use a pass key?
- about: pulled the emergency cord
  sentence: I pulled the cord so that my brother could jump off.
  answers:
  - why did you pull the cord?
  - Who stopped the train?
  'yes':
  - you did it for your brother?
  'no':
  - it was an accident?
  none:
  - where did your brother jump off?
  - Was he hurt?
- about: drugged the courier
  sentence: I put three sleeping tablets in his coffee. I didn't mean to kill him.
  answers:
  - how many tablets did you put in?
  - How was the courier drugged?
  'yes':
  - it was in the coffee?
  'no':
  - it was in the wine?
  - you wanted him dead?
  none:
  - where did you get the tablets?
  - did he notice the taste?
