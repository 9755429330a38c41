- about: me, job
  sentence: I'm director of studies at the Regency School of English.
  answers:
  - What do you do at the school?
  none:
  - have you worked abroad
  - do you speak Spanish
  - Where are you living?
  - What's your salary?
- about: me, history
  sentence: I taught in Japan and Chile before I came here.
  answers:
  - have you worked abroad
  none:
  - where's Yusuf from
  - Have you done this before?
- about: me, languages
  sentence: I have good Spanish and restaurant Japanese.
  answers:
  - do you speak Spanish
  none:
  - what's your game
  - do you speak Turkish
- about: me, home
  sentence: I lodge with a retired couple in Hove.
  answers:
  - Where are you living?
  - who do you live with
  none:
  - which site do you play on
  - how long will the suspension last
  - Who has keys to the front door?
- about: me, vice
  sentence: I play poker online, more than I should.
  answers:
  - do you gamble
  - what's your game
  none:
  - which site do you play on
  - do you regret it
- about: Mrs Aldous, about
  sentence: She's the principal, and she set the school up with her late husband.
  answers:
  - who founded the place
  - Is the principal a widow?
  none:
  - what does his dad do
  - where was Mrs Aldous on Thursday
- about: Mrs Aldous, relationship
  sentence: She trusts me completely.
  answers:
  - what does she think of you
  none:
  - how did her husband die
  - How much of her savings did you lose?
  - does your mother know
- about: Tom Reeve, about
  sentence: He takes the advanced class.
  answers:
  - which level does Reeve teach
  none:
  - how long has Tom taught here
  - is he a good teacher
  - where is Yusuf now
  - how did you learn Tom's code
  - what was the essay topic
- about: Tom Reeve, grudge
  sentence: He applied for my post and has sulked ever since.
  answers:
  - Why does Tom resent you?
  - did anyone else want your job
  none:
  - Why his code and not yours?
  - How long have you been director?
  - how long has Tom taught here
  - Where's the razor now?
  - has Tom been questioned
- about: Yusuf, about
  sentence: He's a student from Izmir whose father builds hotels.
  answers:
  - where's Yusuf from
  - is his family well off
  - what does his dad do
  none:
  - who founded the place
  - whose idea was it
  - How old is Yusuf?
  - when did he enrol
  - where is Yusuf now
  - How did Mei find out?
- about: Yusuf, level
  sentence: He can barely order a coffee.
  answers:
  - How good is his English?
  none:
  - which level does Reeve teach
  - do you speak Turkish
  - How old is Yusuf?
  - what is the combination
  - When did Yusuf first ask you?
- about: Mei, about
  sentence: She's the student who complained to the exam board.
  answers:
  - who blew the whistle
  - who's Mei
  none:
  - Is the principal a widow?
  - what does she think of you
  - Who supervised the candidates?
  - what looked suspicious about the scores
  - How did Mei find out?
  - did Mei pass
  - who marks it
  - who knows your computer password
  - What are the seven students' names?
  - what was the essay topic
- about: the school, size
  sentence: We have about a hundred and forty on the roll.
  answers:
  - how many pupils have you got
  none:
  - What are they wrapped in?
  - What rent do you pay?
  - Is the school in debt?
  - how many teachers are there
  - What's your salary?
- about: the exam, purpose
  sentence: They need the certificate to get into university.
  answers:
  - Why does the test matter so much?
  none:
  - what's the pass mark
- about: the exam, date
  sentence: It was sat on Saturday the twelfth.
  answers:
  - when was the exam
  none:
  - How early do the papers come?
  - how did her husband die
  - when did he enrol
  - How long does the exam last?
  - which pub was the quiz in
- about: the papers, delivery
  sentence: A courier brings them three days ahead.
  answers:
  - how do the papers reach you
  - How early do the papers come?
  none:
  - when did they get their copies
  - what time did the courier come
  - will they be deported
- about: the papers, packaging
  sentence: They come in a sealed grey plastic bag.
  answers:
  - What are they wrapped in?
  none:
  - where's the safe
  - photos or photocopies
  - what sort of glue
- about: the safe, location
  sentence: It's in the cupboard under the main stairs.
  answers:
  - where's the safe
  none:
  - What else is in the safe?
  - Where's the razor now?
- about: the safe, combination
  sentence: The principal and I are the only ones who know it.
  answers:
  - could Tom open it
  - Who knows the numbers?
  none:
  - who's Mei
  - who marks it
  - What else is in the safe?
  - what is the combination
  - who knows your computer password
  - What are the seven students' names?
  - does your mother know
  - Who has keys to the front door?
- about: what happened
  sentence: I signed for the papers on Wednesday at 11 am.
  answers:
  - who took delivery
  - what time did the courier come
  none:
  - What were you doing on Thursday night?
  - When did you start gambling?
  - when did she complain
  - how long will the suspension last
  - what did you do on Sunday
- about: I signed for the papers
  sentence: The seal was perfect and I locked them straight up.
  answers:
  - had it been tampered with on arrival
  - What did you do with the packet once you'd signed?
  none:
  - how did you get past the seal
  - What did you need the money for?
  - Who saw you sign?
  - did you write the answers for them too
  - were phones allowed in the hall
- about: what happened
  sentence: I led the students' pub quiz on Thursday evening.
  answers:
  - What were you doing on Thursday night?
  none:
  - when was the exam
  - where did the handover happen
  - When did you start gambling?
  - where was Mrs Aldous on Thursday
  - when did she complain
  - was anyone else in the building
  - did anyone finish early
  - what did you do on Sunday
- about: I came back to the school
  sentence: I'd forgotten my umbrella.
  answers:
  - why did you return to the building
  none:
  - What do you do at the school?
  - why did you leave Japan
  - Where had you left the umbrella?
  - why the bandstand
  - do you regret it
- about: I came back to the school
  sentence: I can't have been inside five minutes.
  answers:
  - how long did you stay
  none:
  - did anyone else want your job
  - Can you still hold exams?
  - How long have you been director?
  - did your landlady hear you come in
  - Where had you left the umbrella?
  - were phones allowed in the hall
- about: I invigilated
  sentence: Tom and I watched the hall together.
  answers:
  - Who supervised the candidates?
  - Were you alone in the exam hall?
  none:
  - who blew the whistle
  - did you approach them or did they approach you
  - were you framing a colleague
  - how many did oddly well
  - who do you live with
  - did your landlady hear you come in
  - did Mei pass
  - Who saw you sign?
  - who won
  - was anyone else in the building
  - why the bandstand
  - has Tom been questioned
- about: the results
  sentence: Seven weak students got nearly full marks.
  answers:
  - what looked suspicious about the scores
  - how many did oddly well
  none:
  - is his family well off
  - How good is his English?
  - how many pupils have you got
  - Why does the test matter so much?
  - Who knows the numbers?
  - how has this hit the school
  - Is the school in debt?
  - is he a good teacher
  - how many teachers are there
  - what's the pass mark
  - who won
  - did they all pay up
- about: the results, consequence
  sentence: The board has suspended our licence.
  answers:
  - how has this hit the school
  - Can you still hold exams?
  none:
  - will they be deported
- about: confession
  sentence: I copied the exam paper and sold it.
  answers:
  - Did you leak it?
  none:
  - How long does the exam last?
  - did you write the answers for them too
  - did anyone refuse to buy
- about: I opened the bag
  sentence: I slit the bottom seam with a razor and glued it afterwards.
  answers:
  - how did you get past the seal
  - what did you cut it with
  - how did you close it up again
  none:
  - Did you leak it?
  - what sort of glue
- about: I copied the paper
  sentence: I ran it through the staffroom photocopier.
  answers:
  - photos or photocopies
  - which machine did you use
  none:
  - what did you cut it with
  - how did you close it up again
  - which courier firm
- about: I sold the paper
  sentence: I charged eight hundred pounds a head.
  answers:
  - What was your price?
  none:
  - do you gamble
  - What rent do you pay?
  - What are the fees?
  - Who set the price?
  - did they all pay up
  - How much of her savings did you lose?
  - how did you get at her money
- about: I sold the paper
  sentence: I passed the copies over in the bandstand on Friday.
  answers:
  - where did the handover happen
  - when did they get their copies
  none:
  - how do the papers reach you
  - who took delivery
  - had it been tampered with on arrival
  - which machine did you use
  - What did you do with the packet once you'd signed?
  - which courier firm
  - What happened to the copies afterwards?
- about: why I sold the paper
  sentence: I lost my mother's savings at cards and had to put them back.
  answers:
  - What did you need the money for?
  none:
  - why did you return to the building
  - why did you leave Japan
  - What happened to the copies afterwards?
  - did anyone refuse to buy
- about: the idea
  sentence: Yusuf came to me and asked what it would cost.
  answers:
  - whose idea was it
  - did you approach them or did they approach you
  none:
  - What was your price?
  - What are the fees?
  - Who set the price?
  - how did you get at her money
  - When did Yusuf first ask you?
- about: earlier exams
  sentence: This was the only time, I swear.
  answers:
  - Have you done this before?
  none:
  - how long did you stay
  - Were you alone in the exam hall?
  - which pub was the quiz in
  - did anyone finish early
- about: I used Tom's code
  sentence: I wanted any questions to land on him.
  answers:
  - were you framing a colleague
  - Why his code and not yours?
  none:
  - Why does Tom resent you?
  - could Tom open it
  - how did you learn Tom's code
- about: 'item: The copier record'
  sentence: The photocopier made 84 copies at 10:35 pm on Thursday.
  answers:
  - someone ran off dozens of pages late on Thursday
  - the Xerox was busy at half ten at night
  none:
  - the security system says you were in far longer than five minutes
  - you left the original on the copier glass
- about: 'item: The exam bag'
  sentence: The exam bag has a line of dried glue along its bottom edge.
  answers:
  - the packet has been stuck back together
  - there's adhesive on the seam of the envelope
  none:
  - the same spelling mistake appears on seven answer sheets
  - your DNA is inside the exam bag
- about: 'item: The paying-in slip'
  sentence: Julian paid 5,600 pounds in cash into his mother's account on Monday.
  answers:
  - you banked over five grand for your mum
  - a big cash deposit went in two days after the test
  none:
  - you disarmed the building for nearly an hour
  - your poker account shows a loss of ten thousand
  - a neighbour saw the staffroom light on
  - Yusuf filmed you taking the money
- about: 'item: The scripts'
  sentence: Seven scripts contain the same essay with the same misspelling.
  answers:
  - all those candidates wrote identical compositions
  - the same spelling mistake appears on seven answer sheets
  none:
  - your DNA is inside the exam bag
  - one student had the answers written on his arm
  - Yusuf filmed you taking the money
- about: 'item: The alarm record'
  sentence: Julian's fob turned the school alarm off for fifty minutes on Thursday night.
  answers:
  - you disarmed the building for nearly an hour
  - the security system says you were in far longer than five minutes
  none:
  - someone ran off dozens of pages late on Thursday
  - there's adhesive on the seam of the envelope
  - you banked over five grand for your mum
  - a big cash deposit went in two days after the test
  - the kids were messaging that you had the paper
  - their WhatsApp names Mr J as the seller
  - you left the original on the copier glass
  - a neighbour saw the staffroom light on
- about: 'item: The group chat'
  sentence: A students' group chat says "Mr J has it, bring the money."
  answers:
  - the kids were messaging that you had the paper
  - their WhatsApp names Mr J as the seller
  none:
  - the Xerox was busy at half ten at night
  - the packet has been stuck back together
  - all those candidates wrote identical compositions
  - your poker account shows a loss of ten thousand
  - one student had the answers written on his arm
