- about: me, job
  sentence: I'm the cutter at Hartley and Son.
  answers:
  - What's your trade?
  none:
  - have you any family
  - what does your son do
  - does your son know
  - how old is young Hartley
  - did Hartley believe you
  - Did you confront Hartley?
  - are you ashamed
  - how many staff are there
- about: me, origin
  sentence: I came over from Cyprus at seventeen.
  answers:
  - where were you born
  - how old were you when you emigrated
  none:
  - How did you start out?
  - did you stay over
  - how did you travel
  - Where did the cheap stuff come from?
  - were you planning to leave the country
  - Why did you leave Cyprus?
  - do you ever go back
- about: me, apprenticeship
  sentence: I spent five years on buttonholes before they let me near the shears.
  answers:
  - How did you start out?
  none:
  - What redundancy were you offered?
  - how do you get to work
  - who sharpens your shears
- about: me, family
  sentence: My wife is dead and my son is a doctor in Canada.
  answers:
  - have you any family
  - what does your son do
  - Are you a widower?
  none:
  - When did your wife die?
  - does your son know
  - What do you take for the arthritis?
- about: me, hands
  sentence: Arthritis has started in my right thumb.
  answers:
  - Are your hands still good?
  none:
  - Who has it now?
  - What do you take for the arthritis?
- about: me, home
  sentence: I have two rooms in Palmers Green.
  answers:
  - where do you lodge
  none:
  - Why come in at the weekend?
- about: young Mr Hartley, about
  sentence: He inherited the firm and can't thread a needle.
  answers:
  - is the present owner a tailor
  - how did young Hartley get the business
  none:
  - how many times did he come for fitting
  - how long have you been with the firm
  - how old is young Hartley
- about: young Mr Hartley, plans
  sentence: He's selling the building to a hotel group.
  answers:
  - What's going to happen to the shop?
  - who's buying the premises
  none:
  - Who works upstairs?
  - how did you know he was selling up
  - how did young Hartley get the business
  - How much is he getting for the building?
  - when does the shop close down
  - how many staff are there
- about: old Mr Hartley, promise
  sentence: He told me on his deathbed I'd be made a partner.
  answers:
  - were you ever offered a share
  - Is the old man still alive?
  none:
  - Are you a widower?
  - who was your master
  - When did your wife die?
  - when did you last see him
  - did anyone else hear that promise
  - What did the old man die of?
  - did Hartley believe you
  - Did you confront Hartley?
- about: Bea, about
  sentence: She's our finisher and works in the attic.
  answers:
  - Who works upstairs?
  - what's Bea's job
  none:
  - are you friendly with Bea
  - Did Bea realise?
  - how do you get to work
  - is Bea married
  - what will she do afterwards
  - did you give Bea anything
- about: Bea, relationship
  sentence: We've eaten our sandwiches together for twenty years.
  answers:
  - are you friendly with Bea
  none:
  - Is it dear?
  - is Bea married
  - what's wrong with your cousin
- about: Sir Giles, about
  sentence: He's a judge, and our oldest customer.
  answers:
  - who was the client
  - what's Sir Giles's profession
  none:
  - is the present owner a tailor
  - What did he order?
  - How did the judge find out?
  - Is the old man still alive?
  - Which court does he sit in?
  - do you like Sir Giles
- about: Sir Giles, order
  sentence: He wanted an overcoat for his trip to Vienna.
  answers:
  - What did he order?
  - why did he need a new coat
  none:
  - when was he going to Vienna
  - What did he pay for the coat?
  - what lining did he choose
- about: the vicuna, about
  sentence: It's the softest cloth there is, from a wild animal in Peru.
  answers:
  - what's vicuna
  - Where does that cloth come from?
- about: the vicuna, price
  sentence: It costs three thousand pounds a metre.
  answers:
  - Is it dear?
  none:
  - How much is he getting for the building?
  - Which mill is it?
- about: the vicuna, storage
  sentence: It was kept in the cedar press on the first floor.
  answers:
  - where was the bolt stored
  none:
  - how would someone open the cupboard
  - What else is in the cedar press?
- about: the cedar press, key
  sentence: The key hangs inside the clock.
  answers:
  - how would someone open the cupboard
  none:
  - how did you get it past the front desk
  - What else is in the cedar press?
  - who winds the clock
  - who has a key to the street door
- about: an overcoat, time
  sentence: One takes me about eighty hours.
  answers:
  - How much work goes into a coat?
  none:
  - who winds the clock
  - How many coats do you make a year?
  - How long did sewing the edge take?
  - when do you sail
- about: what happened
  sentence: I measured Sir Giles on the third of October.
  answers:
  - when did you take his measurements
  none:
  - was he angry
  - what's Sir Giles's profession
  - when did you last see him
  - did anyone else hear that promise
  - Which court does he sit in?
  - do you like Sir Giles
  - who else was in that Saturday
  - who was at the counter on Monday
  - how did you find Marsden
  - when did you find the letter
- about: what happened
  sentence: I cut the coat on a Saturday morning.
  answers:
  - which day did you cut it
  none:
  - why did he need a new coat
  - How much work goes into a coat?
  - what's the coat really made of
  - who did you blame
  - What did he pay for the coat?
  - How many coats do you make a year?
  - what's his chest size
  - who else was in that Saturday
  - Why was it being cleaned?
  - wasn't it hot under the raincoat
- about: why I cut on Saturday
  sentence: The workroom is quiet and the light is better.
  answers:
  - Why come in at the weekend?
  none:
  - which day did you cut it
  - when does the shop close down
  - what's your weekly wage
  - why did she keep quiet
- about: the fittings
  sentence: He had three, and never complained.
  answers:
  - did he notice anything when he tried it on
  - how many times did he come for fitting
  none:
  - when did he complain
  - When was the last fitting?
  - what lining did he choose
- about: the discovery
  sentence: His dry cleaner told him it was only cashmere.
  answers:
  - How did the judge find out?
  - what's the coat really made of
  none:
  - which dry cleaner
  - did he know it was stolen
  - what did the cashmere cost
- about: the discovery
  sentence: He stormed in on Monday and threw it on the counter.
  answers:
  - was he angry
  - when did he complain
  none:
  - when did you take his measurements
  - did he notice anything when he tried it on
  - what did it fetch
  - What did the old man die of?
  - has he had his money back
  - who was at the counter on Monday
  - did he know it was stolen
- about: the mill
  sentence: I said they must have sent the wrong bolt.
  answers:
  - what explanation did you give
  - who did you blame
  none:
  - where was the bolt stored
  - When was the last fitting?
  - Which mill is it?
- about: I went to Leeds
  sentence: I was seeing a cousin who's poorly.
  answers:
  - What took you up north?
  none:
  - what's wrong with your cousin
  - What was the train fare?
  - which day did you go to Leeds
- about: I went to Leeds
  sentence: I took the early train and was back the same night.
  answers:
  - did you stay over
  - how did you travel
  none:
  - how old were you when you emigrated
  - What took you up north?
  - do you ever go back
  - when was he going to Vienna
  - What was the train fare?
  - which day did you go to Leeds
- about: confession
  sentence: I swapped the vicuna for a cheaper cloth.
  answers:
  - Did you switch the material?
  none:
  - what's vicuna
  - how did you make the substitute look right
  - Where does that cloth come from?
  - who ordered the cloth
  - which dry cleaner
  - Have you swapped cloth before?
- about: I took the cloth
  sentence: I wound it round my body under my raincoat.
  answers:
  - how did you get it past the front desk
  none:
  - Did you switch the material?
  - did anyone cover for you
  - Why was it being cleaned?
  - wasn't it hot under the raincoat
  - when do you sail
  - Have you swapped cloth before?
  - are you ashamed
- about: I disguised the cashmere
  sentence: I sewed the woven edge of the real bolt onto it.
  answers:
  - how did you make the substitute look right
  - what's the coat really made of
  none:
  - How long did sewing the edge take?
  - who sharpens your shears
- about: I sold the cloth
  sentence: A dealer called Marsden gave me seven thousand.
  answers:
  - Who has it now?
  - what did it fetch
  none:
  - What's your trade?
  - What's going to happen to the shop?
  - what have you done with the proceeds
  - who ordered the cloth
  - was it insured
  - has he had his money back
  - how did you find Marsden
  - Did he pay in cash?
  - How much is left?
  - Who made your own suit?
- about: why I took the cloth
  sentence: After forty years I was to get a month's pay and a handshake.
  answers:
  - why, after all this time
  - What redundancy were you offered?
  - how long have you been with the firm
  none:
  - Are your hands still good?
  - Why did you leave Cyprus?
  - who was your master
  - Did he pay in cash?
  - what's your weekly wage
  - Who made your own suit?
- about: I learned of the sale
  sentence: I found the agent's letter in a jacket he gave me to press.
  answers:
  - how did you know he was selling up
  none:
  - who was the client
  - what explanation did you give
  - was it insured
  - who has a key to the street door
  - what's his chest size
  - when did you find the letter
  - did you give Bea anything
- about: the cashmere, origin
  sentence: I bought it off a stall in Berwick Street.
  answers:
  - Where did the cheap stuff come from?
  none:
  - where were you born
  - who's buying the premises
  - what did the cashmere cost
- about: the money, use
  sentence: I've booked a passage to Halifax and kept the rest.
  answers:
  - what have you done with the proceeds
  - were you planning to leave the country
  none:
  - where do you lodge
  - were you ever offered a share
  - How much is left?
- about: Bea, knowledge
  sentence: She felt the difference at once and held her tongue.
  answers:
  - Did Bea realise?
  - did anyone cover for you
  none:
  - why, after all this time
  - what's Bea's job
  - what will she do afterwards
  - why did she keep quiet
- about: 'item: The fibre test'
  sentence: A fibre test shows the overcoat is cashmere and wool.
  answers:
  - the lab says there's no vicuna in that coat
  - analysis shows it's an ordinary blend
  none:
  - that's your needlework on the cloth's edge
  - your mac is full of the stolen fibres
  - we found fluff from the bolt inside your own coat
  - the test found your blood on the lining
- about: 'item: The selvedge'
  sentence: The maker's edge is attached with Andreas's distinctive backstitch.
  answers:
  - the border was sewn on in a way only you sew
  - that's your needlework on the cloth's edge
  none:
  - analysis shows it's an ordinary blend
  - the stallholder picked you out from a photo
- about: 'item: The mill''s note'
  sentence: The mill's dispatch note confirms four metres of vicuna, signed for by Andreas.
  answers:
  - the weavers can prove you received the real thing
  - your signature is on the delivery slip for the right bolt
  none:
  - a Yorkshire merchant has your name in his accounts
  - the buyer wrote down who sold it to him
  - the mill has a record of you phoning them
  - there was seven thousand in notes in your workbench
- about: 'item: The raincoat'
  sentence: Golden vicuna hairs line the inside of Andreas's raincoat.
  answers:
  - your mac is full of the stolen fibres
  - we found fluff from the bolt inside your own coat
  none:
  - the lab says there's no vicuna in that coat
  - the test found your blood on the lining
  - the stallholder picked you out from a photo
  - the cupboard key was in your raincoat
- about: 'item: The dealer''s book'
  sentence: A Leeds dealer's book records a purchase from "A. Pavlou".
  answers:
  - a Yorkshire merchant has your name in his accounts
  - the buyer wrote down who sold it to him
  none:
  - the weavers can prove you received the real thing
  - your signature is on the delivery slip for the right bolt
  - you've a single fare across the Atlantic
  - we found travel papers at your bench with no return
  - the mill has a record of you phoning them
  - station cameras show you with a parcel
- about: 'item: The ticket'
  sentence: A one-way ticket to Canada was in Andreas's workbench.
  answers:
  - you've a single fare across the Atlantic
  - we found travel papers at your bench with no return
  none:
  - the border was sewn on in a way only you sew
  - the cupboard key was in your raincoat
  - station cameras show you with a parcel
  - there was seven thousand in notes in your workbench
