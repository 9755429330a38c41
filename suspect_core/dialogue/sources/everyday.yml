# Everyday trivia that a case file lacks. Asked about it, a suspect answers with a seeded pick.
#
#   topic    what the question is about; `detail` is the thing or deed itself
#   about    optional; base-form words, of which one must be in the event under discussion
#            (its verb, objects or reasons, or its place's name or type)
#   hours    optional; [from, until] of the event, which may wrap past midnight
#   years    optional; [from, until] of the year in which the case is set
#   months   optional; the months that fit
#   gender   optional; male or female
#   options  one is drawn, and stays for good. Its first sentence answers the plainest question
#            on the topic, and the rest answer follow-ups.
#
# Of the entries that fit, the first wins, so special ones come first. Every topic but `detail`
# ends with an entry that has no conditions. `detail` runs from things, through reasons, to the
# broadest verbs and places, and stays vague where `food`, `drink` or `media` give particulars,
# so that two picks cannot disagree. No sentence may add a name, a witness, another place, a time
# or anything else that could be checked.

# --- clothes ---

- topic: clothes
  about: ["sleep", "bed"]
  hours: [22, 8]
  options:
    - ["Just my nightclothes.", "They're plain white cotton.", "I had nothing on my feet.",
       "They'll be folded under the pillow now."]
    - ["The old things I always sleep in.", "They were blue once, but the colour has faded.",
       "I don't wear a coat or shoes to bed.", "They've been in the wash since."]
    - ["What I usually wear to bed.", "It's all a sort of pale grey.",
       "My shoes were off, naturally.", "It's all with the rest of my laundry now."]

- topic: clothes
  about: ["gym", "jog", "exercise", "workout"]
  years: [1965, 2200]
  options:
    - ["A tracksuit and a T-shirt.", "The tracksuit is navy blue.", "I had my old trainers on.",
       "I didn't bother with a hat or gloves.", "It's all been through the wash since."]
    - ["Shorts and an old sweatshirt.", "They're both grey.",
       "My shoes were ordinary white trainers.", "I don't exercise in a coat.",
       "They're in the laundry basket now."]
    - ["My usual sports kit.", "It's black, top and bottom.",
       "My running shoes are nearly worn through.", "I had no hat or gloves on.",
       "The kit is back in its drawer now."]

- topic: clothes
  years: [1850, 1920]
  months: [11, 12, 1, 2, 3]
  gender: female
  options:
    - ["A wool dress with a high collar.", "The dress is dark green.",
       "My coat is a long black one, for out of doors.", "I had my buttoned boots on.",
       "I never go out without a hat and gloves in winter.", "It's all hanging in my wardrobe now."]
    - ["A heavy skirt and a flannel bodice.", "They're both dark brown.",
       "I wear a grey cloak out of doors, not a coat.", "My boots are plain black ones.",
       "My hat and gloves are brown, to match.", "They've all been brushed and put away."]
    - ["My everyday winter dress.", "It's a plain slate grey.",
       "I wear a thick shawl over my coat when I go out.", "I had laced boots on my feet.",
       "My hat is black, and my gloves are knitted.", "The dress is in my wardrobe now."]

- topic: clothes
  years: [1850, 1920]
  gender: female
  options:
    - ["A plain cotton dress.", "It's pale blue, with a narrow stripe.",
       "I take a shawl out with me instead of a coat.", "I had my buttoned boots on.",
       "I wear a straw hat and thin gloves out of doors.",
       "The dress is hanging in my wardrobe now."]
    - ["A long skirt and a blouse.", "The skirt is navy and the blouse is white.",
       "I have a short jacket that does for a coat.", "My shoes were plain black ones.",
       "My hat is a small one, and my gloves are grey.",
       "They're all put away with my other things."]
    - ["The dress I wear most days.", "It's a soft brown colour.", "I hadn't troubled with a coat.",
       "My boots are old, but they've been resoled.",
       "I put on a hat and gloves to go out, like anyone.",
       "The dress has been brushed and hung up."]

- topic: clothes
  years: [1850, 1920]
  months: [11, 12, 1, 2, 3]
  gender: male
  options:
    - ["A wool suit and waistcoat.", "The suit is charcoal grey.",
       "I wear a black overcoat out of doors.", "I had my ordinary laced boots on.",
       "My hat is black felt, and my gloves are leather.", "It's all in my wardrobe now."]
    - ["My thick tweed suit.", "It's a brownish colour.",
       "My coat is a heavy one that has seen better days.", "I had stout boots on my feet.",
       "I go out in a cap and wool gloves in winter.", "The suit has been brushed and hung up."]
    - ["A jacket and trousers, with a flannel shirt.", "The jacket and trousers are black.",
       "I wear a greatcoat and muffler when I go out.", "My boots are black, and want heeling.",
       "I wear a hat out of doors, but I've lost my gloves.",
       "The clothes are with the rest of my things."]

- topic: clothes
  years: [1850, 1920]
  gender: male
  options:
    - ["My everyday suit, with a clean collar.", "The suit is mid grey.",
       "I hadn't troubled with an overcoat.", "I had plain black boots on.",
       "I wear a felt hat out of doors, but not gloves.", "The suit is in my wardrobe now."]
    - ["A jacket, waistcoat and trousers.", "They're brown, and don't quite match.",
       "The jacket was coat enough.", "My boots are ordinary laced ones.",
       "I put a cap on to go out, and no gloves.", "They're all hanging up with my other things."]
    - ["A light wool suit and a white shirt.", "The suit is dark blue.", "I had no coat over it.",
       "My shoes were black, and fairly clean.",
       "I never go out without a hat, though I do without gloves.",
       "The suit has been brushed and put away."]

- topic: clothes
  years: [1920, 1965]
  months: [11, 12, 1, 2, 3]
  gender: female
  options:
    - ["A tweed skirt and a jumper.", "The skirt is brown and the jumper is cream.",
       "My winter coat is camel-coloured.", "I had flat laced shoes on.",
       "I wear a felt hat and gloves out of doors.", "They're all in my wardrobe now."]
    - ["A wool dress and a cardigan.", "The dress is navy blue.",
       "My coat is a grey one with a belt.", "My shoes were black, with a low heel.",
       "I go out in a headscarf and knitted gloves, not a hat.", "The dress is back on its hanger."]
    - ["My warm two-piece.", "It's bottle green.", "I wear a dark coat over it when I go out.",
       "I had my lined boots on.", "My hat and gloves are plain black.",
       "It's all been put away with my other things."]

- topic: clothes
  years: [1920, 1965]
  gender: female
  options:
    - ["A cotton frock.", "It's blue, with small white flowers.",
       "I had a cardigan instead of a coat.", "My shoes were flat and brown.",
       "I hadn't bothered with a hat or gloves.", "The frock is in my wardrobe now."]
    - ["A skirt and blouse.", "The skirt is grey and the blouse is white.",
       "My coat is a light fawn raincoat.", "I had low-heeled shoes on.",
       "I wear a small hat to go out, but seldom gloves.", "They've been washed and put away."]
    - ["A plain day dress.", "It's a pale green.", "I didn't have a coat on.",
       "My shoes were the black ones I always wear.", "I keep my hat and gloves for best.",
       "The dress is hanging up with the others."]

- topic: clothes
  years: [1920, 1965]
  months: [11, 12, 1, 2, 3]
  gender: male
  options:
    - ["A suit, with a pullover under the jacket.", "The suit is dark grey.",
       "I wear a navy overcoat out of doors.", "I had black laced shoes on.",
       "I go out in a felt hat and leather gloves.", "It's all in my wardrobe now."]
    - ["A tweed jacket and flannel trousers.", "The jacket is brown and the trousers are grey.",
       "My coat is a lined raincoat.", "My shoes were stout brown ones.",
       "I wear a cap to go out, but no gloves.", "They're hanging up with my other things."]
    - ["Corduroy trousers and a thick jersey.", "They're both a dull green.",
       "My overcoat is an old grey one.", "I had boots on my feet.",
       "I keep a hat and wool gloves for out of doors.", "They're over the back of a chair now."]

- topic: clothes
  years: [1920, 1965]
  gender: male
  options:
    - ["My everyday suit and a tie.", "The suit is grey and the tie is blue.",
       "I hadn't bothered with a coat.", "I had plain black shoes on.",
       "I wear a hat out of doors, but not gloves.", "The suit is in my wardrobe now."]
    - ["A sports jacket and flannels.", "The jacket is a brown check.",
       "The jacket was coat enough.", "My shoes were brown, and wanted a polish.",
       "I had no hat or gloves on.", "They're hanging up with my other things."]
    - ["A shirt and trousers, with a sleeveless pullover.",
       "The shirt was white and the rest was grey.", "My coat is a fawn raincoat, when I need one.",
       "I had ordinary laced shoes on.", "I put a cap on to go out, and no gloves.",
       "The shirt has been washed since."]

- topic: clothes
  years: [1965, 2200]
  months: [11, 12, 1, 2, 3]
  gender: female
  options:
    - ["Jeans and a thick jumper.", "The jumper is dark red.",
       "My coat is a long grey one, for out of doors.", "I had ankle boots on.",
       "I wear a woolly hat and gloves when I go out.", "They're all in my wardrobe now."]
    - ["Trousers and a roll-neck top.", "They're both black.",
       "My winter coat is navy, with a hood.", "My shoes were flat black ones.",
       "I wear a scarf outside, but no hat or gloves.", "They've been through the wash since."]
    - ["A wool skirt and a cardigan.", "The skirt is grey and the cardigan is green.",
       "My coat is camel-coloured.", "I had my brown boots on.",
       "I keep gloves in my coat, but I don't wear hats.", "They're put away with my other things."]

- topic: clothes
  years: [1965, 2200]
  months: [11, 12, 1, 2, 3]
  options:
    - ["Jeans and a thick jumper.", "The jumper is navy blue.",
       "My coat is a dark padded one, for out of doors.", "I had brown boots on.",
       "I wear a woolly hat to go out, but no gloves.", "They're all in my wardrobe now."]
    - ["A shirt, a pullover and ordinary trousers.",
       "The pullover is grey and the trousers are black.", "I wear a wool overcoat when I go out.",
       "My shoes were plain black ones.", "I have gloves for outside, but I don't wear hats.",
       "They've been through the wash since."]
    - ["Cords and a warm shirt.", "The cords are brown and the shirt is a green check.",
       "My coat is an old one with a hood.", "I had my walking shoes on.",
       "I never remember a hat or gloves.", "They're over the back of a chair now."]

- topic: clothes
  years: [1965, 2200]
  months: [6, 7, 8]
  gender: female
  options:
    - ["A cotton summer dress.", "It's blue, with a small pattern.", "I didn't need a coat.",
       "I had flat sandals on.", "I wasn't wearing a hat or gloves.",
       "The dress is in my wardrobe now."]
    - ["Light trousers and a short-sleeved top.", "The trousers are beige and the top is white.",
       "I had a thin cardigan instead of a coat.", "My shoes were canvas ones.",
       "I had no hat on, and certainly no gloves.", "They've been through the wash since."]
    - ["A skirt and a T-shirt.", "The skirt is green and the T-shirt is cream.",
       "I hadn't bothered with a coat.", "I had flat shoes on.",
       "I don't wear a hat or gloves in summer.", "They're put away with my other things."]

- topic: clothes
  years: [1965, 2200]
  months: [6, 7, 8]
  options:
    - ["Light trousers and a short-sleeved shirt.",
       "The trousers are beige and the shirt is pale blue.", "I didn't need a coat.",
       "I had canvas shoes on.", "I wasn't wearing a hat or gloves.",
       "They've been through the wash since."]
    - ["Jeans and a T-shirt.", "The T-shirt was plain grey.", "I hadn't bothered with a coat.",
       "My shoes were old trainers.", "I had no hat on, and certainly no gloves.",
       "They're back in the drawer now."]
    - ["A cotton shirt and ordinary trousers.", "The shirt was white and the trousers navy.",
       "I don't wear a coat in summer.", "I had brown shoes on.",
       "I don't own a summer hat, and it's no season for gloves.", "They're in my wardrobe now."]

- topic: clothes
  years: [1965, 2200]
  options:
    - ["Jeans and a thin jumper.", "The jumper is dark green.",
       "I wear a light jacket out of doors, not a proper coat.", "I had trainers on.",
       "I wasn't wearing a hat or gloves.", "They're in my wardrobe now."]
    - ["A shirt and trousers, nothing smart.", "The shirt was blue and the trousers grey.",
       "My coat is a beige raincoat, when I need one.", "My shoes were plain black ones.",
       "I had no hat or gloves on.", "They've been through the wash since."]
    - ["Ordinary trousers and a cardigan.", "They're both navy blue.",
       "I have an old brown jacket that does for a coat.", "I had comfortable flat shoes on.",
       "I hadn't bothered with a hat or gloves.", "They're over the back of a chair now."]

- topic: clothes
  options:
    - ["Just my everyday clothes.", "They're mostly grey.",
       "My coat is a plain dark one, when I need it.", "I had my usual black shoes on.",
       "I only wear a hat or gloves out of doors.", "It's all in my wardrobe now."]
    - ["Nothing smart, only what I wear most days.", "It was all browns, I think.",
       "My coat is an old one that I've had for years.", "My shoes were the comfortable pair.",
       "I wasn't wearing gloves, and I can't recall a hat.",
       "The clothes are with the rest of my things."]
    - ["Plain, comfortable things.", "They're dark blue, for the most part.",
       "I only put a coat on if the weather calls for it.", "I had ordinary laced shoes on.",
       "I don't remember a hat or gloves.", "They've been washed and put away."]

# --- weather ---

- topic: weather
  about: ["rain", "umbrella", "wet"]
  options:
    - ["It was raining.", "The rain was steady more than heavy.", "It felt chilly with the damp.",
       "There wasn't much wind."]
    - ["Showery, on and off.", "The rain came down quite hard at times.",
       "It wasn't especially cold.", "The wind came in gusts."]
    - ["A fine drizzle.", "It was the sort of rain that soaks you without your noticing.",
       "It was on the cool side.", "There was hardly any wind."]

- topic: weather
  about: ["cold"]
  options:
    - ["Chilly, I thought.", "It wasn't raining.", "The wind had an edge to it.",
       "I do feel the cold more than most."]
    - ["Cold for the time of year.", "There was damp in the air, but no real rain.",
       "There was a bit of a wind.", "I hadn't dressed warmly enough."]
    - ["Raw and unpleasant.", "The rain held off.", "It was the wind that made it so cold.",
       "I've known worse weather."]

- topic: weather
  months: [12, 1, 2]
  options:
    - ["Cold and dry.", "There was no rain or snow that I saw.",
       "It was cold enough to see your breath outside.", "There was hardly any wind."]
    - ["Raw and damp.", "There was a little drizzle, but no snow.",
       "It was the sort of cold that gets into your bones.", "The wind was light."]
    - ["Bitter, with a sharp wind.", "The rain held off.", "It felt close to freezing.",
       "It was about what you'd expect in winter."]

- topic: weather
  months: [3, 4, 5]
  options:
    - ["Changeable, as it is in spring.", "There was a spot of rain, but nothing much.",
       "It was cool, not really cold.", "There was a fresh breeze."]
    - ["Mild enough.", "It stayed dry, as far as I noticed.",
       "It wasn't cold for the time of year.", "There was very little wind."]
    - ["Blustery.", "It kept threatening to rain.", "It felt cold when the wind caught you.",
       "It was ordinary spring weather."]

- topic: weather
  months: [6, 7, 8]
  options:
    - ["Warm and dry.", "I didn't see a drop of rain.", "It was pleasant, not too hot.",
       "There was a light breeze."]
    - ["Rather close.", "It felt as though it might rain, but I saw none.",
       "It was warm and sticky.", "There wasn't a breath of wind."]
    - ["Mild, but not much of a summer.", "There may have been a spot of rain.",
       "It was neither hot nor cold.", "There was a bit of a wind."]

- topic: weather
  months: [9, 10, 11]
  options:
    - ["Cool and damp.", "There was a bit of drizzle, but no proper rain.",
       "It wasn't really cold yet.", "There was hardly any wind."]
    - ["Windy, with the leaves blowing about.", "The rain held off.",
       "There was a chill in the air.", "It was ordinary autumn weather."]
    - ["Still and dry.", "I didn't notice any rain.", "It was cool, but not unpleasant.",
       "There was no wind to speak of."]

- topic: weather
  options:
    - ["Nothing remarkable.", "It was dry, as far as I noticed.", "It was neither warm nor cold.",
       "There wasn't much wind."]
    - ["About usual for the time of year.", "There may have been a spot of rain.",
       "I don't remember feeling cold.", "There was a bit of a breeze."]
    - ["A bit unsettled.", "The rain held off, I think.", "It was on the cool side.",
       "The wind came and went."]

# --- food ---

- topic: food
  about: ["sandwich"]
  options:
    - ["A cheese sandwich.", "It was on white bread, with a bit of pickle.",
       "It was a little dry, but it filled a gap.", "I had nothing else with it."]
    - ["A ham sandwich.", "It was on brown bread, with mustard.", "It was better than it looked.",
       "I finished it, crusts and all."]
    - ["An egg sandwich.", "It had cress in it, on white bread.", "It tasted fresh enough.",
       "I didn't want anything afterwards."]

- topic: food
  about: ["breakfast"]
  options:
    - ["Eggs and toast.", "The eggs were scrambled.", "It was perfectly good.",
       "I left a corner of the toast."]
    - ["Bacon and eggs.", "There was bread and butter with it.",
       "It was a bit greasy, but I enjoyed it.", "I cleared the plate."]
    - ["Porridge.", "I take it with a little sugar.", "It was hot, which is all I ask.",
       "I didn't want anything after it."]

- topic: food
  about: ["cook"]
  years: [1970, 2200]
  options:
    - ["Pasta with tomato sauce.", "I put an onion in, and cheese on top.",
       "I made it from what was in the cupboard.", "It came out rather well.",
       "There was none left over."]
    - ["Fried rice with vegetables.", "It had peas, carrot and an egg in it.",
       "I didn't use a recipe.", "It wanted more salt.", "I didn't bother with a pudding."]
    - ["A cheese omelette.", "I did a bit of salad to go with it.", "I made it because it's easy.",
       "It stuck to the pan, but it tasted fine."]

- topic: food
  about: ["cook"]
  options:
    - ["A vegetable stew.", "It was mostly potatoes, carrots and onion.",
       "I made it from what was in the cupboard.", "It came out rather well.",
       "There was none left over."]
    - ["Sausages and mashed potato.", "I fried an onion to go with them.",
       "I didn't need a recipe.", "The sausages caught a little, but they tasted fine."]
    - ["Eggs and fried potatoes.", "There was bread and butter with it.",
       "I made it because it's easy.", "It was plain, but good.", "I didn't bother with a pudding."]

- topic: food
  about: ["pub", "inn", "tavern", "arms"]
  hours: [11, 23]
  options:
    - ["A meat pie.", "It came with potatoes and gravy.", "It was more pastry than meat.",
       "I didn't have a pudding."]
    - ["Bread and cheese.", "There was a pickled onion with it.", "The cheese was good and strong.",
       "It was all I wanted."]
    - ["Sausages and mash.", "They came with onion gravy.", "It was decent, plain food.",
       "I cleared the plate."]

- topic: food
  about: ["restaurant", "bistro", "diner", "grill", "hotel"]
  hours: [11, 24]
  options:
    - ["The roast chicken.", "It came with potatoes and greens.", "It was good, if a little dry.",
       "I didn't have a starter or a pudding."]
    - ["The fish.", "It was some sort of white fish, with boiled potatoes.",
       "It was nicely cooked.", "I had no room for a pudding."]
    - ["Soup, and then a chop.", "The soup was vegetable, and the chop came with peas.",
       "It was all right, but nothing special.", "I left a little of it."]

- topic: food
  about: ["dinner", "supper", "dine"]
  options:
    - ["A stew.", "It had beef and carrots in it.", "It was good and hot.",
       "I didn't have a pudding."]
    - ["Chicken and potatoes.", "There were some greens with it.",
       "It was plain, but I enjoyed it.", "I cleared the plate."]
    - ["A piece of fish.", "It had potatoes and peas with it.",
       "It could have done with more salt.", "I didn't want anything afterwards."]

- topic: food
  about: ["lunch"]
  options:
    - ["Soup and a roll.", "The soup was leek and potato.", "It was hot and filling.",
       "I didn't have anything after it."]
    - ["A slice of pie.", "It was chicken, with a few potatoes on the side.",
       "It was better than I expected.", "I finished the lot."]
    - ["Cold meat and salad.", "The meat was ham, and there was bread with it.",
       "It was all right, but nothing special.", "I didn't have a pudding."]

- topic: food
  about: ["cafe", "café", "tearoom", "cafeteria", "canteen", "bakery"]
  options:
    - ["A currant bun.", "I had it with butter.", "It was fresh enough.",
       "I didn't want anything more."]
    - ["A slice of cake.", "It was a plain sponge with jam in it.", "It was a bit sweet for me.",
       "I finished it all the same."]
    - ["A scone.", "I had butter and jam on it.", "It was rather good.", "One was plenty."]

- topic: food
  hours: [5, 11]
  years: [1950, 2200]
  options:
    - ["A bowl of cereal.", "It was the plain sort, with milk.",
       "It tasted the way it always does.", "I never want much first thing."]
    - ["Some toast.", "I had two slices, with marmalade.", "It was a little burnt.",
       "That's my usual breakfast."]
    - ["Only a banana.", "It was a bit overripe.", "I'm not much of a one for breakfast."]

- topic: food
  hours: [5, 11]
  options:
    - ["Some bread and butter.", "I had a little jam on it.", "The bread wasn't the freshest.",
       "I never want much first thing."]
    - ["A bit of porridge.", "I take it with salt.", "It was lumpy, but warm.",
       "That's my usual breakfast."]
    - ["A boiled egg.", "I had a slice of bread with it.", "It was harder than I like.",
       "It was enough to be going on with."]

- topic: food
  hours: [11, 15]
  options:
    - ["Some bread and cheese.", "I had an apple after it.", "It was plain, but it did the job.",
       "I don't eat much in the middle of the day."]
    - ["A sandwich.", "It had ham in it.", "It was a little dry.", "I didn't want anything more."]
    - ["A small pie.", "It was pork, and I ate it cold.", "It was quite tasty.",
       "That was all the lunch I wanted."]

- topic: food
  hours: [18, 22]
  options:
    - ["Only a light supper.", "It was cold meat and bread.", "It was perfectly good.",
       "I didn't bother with a pudding."]
    - ["A bit of pie.", "It was meat and potato.", "It was rather heavy.",
       "I didn't want anything after it."]
    - ["Some bread and cheese.", "I had a little pickle with it.",
       "It was plain, but I enjoyed it.", "I wasn't hungry enough for a proper dinner."]

- topic: food
  hours: [22, 5]
  options:
    - ["Only a biscuit or two.", "They were plain ones, and a bit soft.",
       "I don't like eating much so late."]
    - ["A piece of bread and butter.", "I had nothing on it but the butter.",
       "It was just to take the edge off.", "I wasn't really hungry."]
    - ["An apple.", "It was a bit sharp.", "Anything heavier disagrees with me at night."]

- topic: food
  options:
    - ["Just a bite of something plain.", "It was bread and cheese, mostly.", "It was all right.",
       "I wasn't very hungry."]
    - ["Only an apple.", "It was a good crisp one.", "It was enough to keep me going."]
    - ["A couple of biscuits.", "They were plain ones.", "They weren't very exciting.",
       "I didn't want anything more."]

# --- drink ---

- topic: drink
  about: ["tea"]
  options:
    - ["Ordinary tea.", "I take it with milk and no sugar.", "I had two cups at most.",
       "It was a bit stewed.", "I had nothing stronger, so I was quite sober."]
    - ["Tea, good and strong.", "I take milk and one sugar.", "I only had the one cup.",
       "It was hot, and very welcome.", "I was perfectly sober."]
    - ["Plain black tea.", "I don't take milk or sugar.", "I had a cup, and topped it up once.",
       "It was weaker than I like.", "I didn't touch any alcohol."]

- topic: drink
  about: ["coffee"]
  options:
    - ["Black coffee.", "I don't take sugar.", "I only had the one cup.", "It was rather bitter.",
       "I had nothing stronger, so I was quite sober."]
    - ["Coffee with milk.", "I take one sugar.", "I had two cups.",
       "It was better than I expected.", "I was perfectly sober."]
    - ["A small, strong coffee.", "I had a drop of milk in it.", "One cup was plenty.",
       "It had gone cool before I finished it.", "I didn't touch any alcohol."]

- topic: drink
  about: ["wine"]
  options:
    - ["Red wine.", "It was an ordinary one, and I couldn't tell you its name.",
       "I only had the one glass.", "It was a bit rough.", "I was perfectly sober."]
    - ["A dry white wine.", "I didn't look at the label.", "I had one glass, and made it last.",
       "It was quite pleasant.", "I was nowhere near drunk."]
    - ["A light red wine.", "It was nothing expensive.",
       "I had a glass, and didn't quite finish it.", "It was sweeter than I like.",
       "My head was perfectly clear."]

- topic: drink
  about: ["water"]
  options:
    - ["Plain water.", "It was still, not fizzy.", "I drank most of it.", "I was perfectly sober."]
    - ["Only water.", "It wasn't as cold as I'd have liked.", "I finished the lot.",
       "I had nothing stronger."]
    - ["Just ordinary water.", "It's the best thing for a thirst.", "I only drank about half.",
       "I didn't touch any alcohol."]

- topic: drink
  about: ["whisky", "whiskey", "brandy", "gin", "rum", "sherry"]
  options:
    - ["Just a small measure of the ordinary sort.", "I took it with a little water.",
       "I only had the one.", "It went down well enough.", "I was perfectly sober."]
    - ["A small glass, and nothing fine.", "I drank it neat.", "One was all I wanted.",
       "I didn't look at the label.", "I was nowhere near drunk."]
    - ["Only a drop of the everyday kind.", "I sipped it slowly.", "I didn't have a second.",
       "It was a bit fiery for me.", "My head was perfectly clear."]

- topic: drink
  about: ["beer", "ale", "pint", "pub", "bar", "inn", "tavern", "arms", "saloon"]
  options:
    - ["A pint of bitter.", "I only had the one.", "It was a decent pint.",
       "I didn't notice whose brew it was.", "I was perfectly sober."]
    - ["A pale ale.", "I had one, and made it last.", "It was a little flat.",
       "It's what I generally have.", "I was nowhere near drunk."]
    - ["A dark beer.", "I had two halves, and no more.", "It was rather good.",
       "I don't touch spirits as a rule.", "My head was perfectly clear."]

- topic: drink
  hours: [5, 12]
  options:
    - ["Coffee.", "I take it with milk.", "I only had the one cup.",
       "I'm no use in the morning without it.", "I was sober, of course."]
    - ["Tea.", "I take it strong, with one sugar.", "I had two cups.",
       "I never touch alcohol so early."]
    - ["Just some water.", "I only had a little.", "I didn't fancy anything hot.",
       "I was sober, of course."]

- topic: drink
  hours: [12, 19]
  options:
    - ["A cup of tea.", "I take milk and no sugar.", "I only had the one.",
       "I was perfectly sober."]
    - ["Some lemonade.", "It was a bit sweet.", "One was enough.", "I had nothing stronger."]
    - ["Only water.", "I had a few mouthfuls.", "I don't drink alcohol during the day as a rule."]

- topic: drink
  options:
    - ["Only some water.", "I didn't have much.", "I didn't fancy anything else.",
       "I was perfectly sober."]
    - ["A cup of tea.", "I take it weak, with milk.", "I only had the one.",
       "I had nothing stronger."]
    - ["Nothing but a drop of water.", "It was just to wet my throat.",
       "I'm not much of a drinker.", "My head was perfectly clear."]

# --- sleep ---

- topic: sleep
  about: ["headache", "ill", "flu", "fever", "sick", "unwell"]
  options:
    - ["I slept badly, feeling as I did.", "I woke once or twice and dozed off again.",
       "I had muddled dreams that I can't remember.", "I didn't take anything to help me sleep.",
       "I went to bed early."]
    - ["I slept heavily, once I dropped off.", "I don't remember waking.",
       "I had no dreams that I recall.", "I felt a little better for it."]
    - ["I only slept in snatches.", "I kept waking up too hot.", "If I dreamt, it's gone now.",
       "I didn't take anything for it.", "I was still tired when I got up."]

- topic: sleep
  about: ["walk", "head", "air", "stroll"]
  hours: [23, 5]
  options:
    - ["I didn't sleep well that night.", "I just couldn't settle.", "I don't remember any dreams.",
       "I don't take anything to help me sleep."]
    - ["It was a poor night for sleep.", "Nothing woke me; I was simply restless.",
       "I didn't dream, that I know of.", "I get a night like that now and then."]
    - ["Sleep was slow in coming.", "Once I did drop off, I didn't wake.",
       "I couldn't tell you what I dreamt.", "I was tired when I got up."]

- topic: sleep
  about: ["nap", "doze"]
  hours: [10, 20]
  options:
    - ["I only dozed, really.", "I drifted in and out.", "I didn't sleep deeply enough to dream.",
       "I felt better for it."]
    - ["I went off more soundly than I meant to.", "Nothing woke me; I just came round.",
       "I don't remember dreaming.", "I felt groggy afterwards."]
    - ["I slept lightly.", "I stirred once and dropped off again.",
       "I had some silly dream that I've forgotten.", "I don't usually sleep in the day."]

- topic: sleep
  options:
    - ["I slept well enough, once I dropped off.", "I don't remember waking in the night.",
       "I never remember my dreams.", "I went to bed at the usual time.",
       "I don't take anything to help me sleep."]
    - ["I slept about as well as I ever do.", "I woke once, turned over and went off again.",
       "I dreamt something about a staircase, but it's gone now.", "I got up at the usual time.",
       "I didn't take anything to make me sleep."]
    - ["I slept soundly in the end.", "Nothing woke me, that I know of.",
       "I had no dreams that I can recall.", "I woke early, as I generally do.",
       "I've never needed anything to help me sleep."]

# --- phone ---

- topic: phone
  years: [1850, 1890]
  options:
    - ["I have no such thing.", "I've never had need of one.",
       "If I have anything to say, I put it on paper."]
    - ["I don't possess anything of the kind.", "I wouldn't know what to do with it.",
       "Pen and ink do well enough for me."]
    - ["That's nothing I've ever owned.", "I have little patience with new inventions.",
       "I can't say I feel the want of it."]

- topic: phone
  years: [1890, 1996]
  options:
    - ["I'm not much of a one for the telephone.", "It's hardly something I carry about.",
       "There's nothing worth mentioning on that score."]
    - ["I use the telephone as little as I can.", "I certainly didn't have one on me.",
       "I'd sooner put things in writing."]
    - ["I wasn't giving the telephone any thought.", "I don't go about with one in my pocket.",
       "I've never liked the things."]

- topic: phone
  years: [1996, 2010]
  options:
    - ["I had my mobile on me.", "It was in my pocket, as usual.",
       "There was nothing on it worth mentioning.", "It's a basic one, and I hardly use it."]
    - ["My mobile was with me.", "I keep it on silent.",
       "I don't remember doing anything special with it.", "It's an old grey thing with buttons."]
    - ["I had my phone, as far as I remember.", "The battery was low, as it usually is.",
       "There's nothing about it worth mentioning.", "I only keep it for emergencies."]

- topic: phone
  years: [2010, 2200]
  options:
    - ["I had my phone on me.", "It was in my pocket, on silent.",
       "There was nothing on it worth mentioning.", "It's an ordinary black one, a few years old."]
    - ["My phone was with me, as it always is.", "I may have glanced at it once or twice.",
       "I don't remember anything of interest on it.", "The screen has a crack in one corner."]
    - ["I had my phone, but I wasn't paying it much attention.",
       "The battery was low, as it usually is.", "There's nothing about it worth mentioning.",
       "I'm not one for staring at it."]

- topic: phone
  options:
    - ["I don't bother much with such things.", "There's nothing worth mentioning on that score.",
       "I manage perfectly well as I am."]
    - ["It's not something I gave any thought to.", "I've never been fond of contraptions.",
       "I can't think of anything to tell you about it."]
    - ["I have very little use for that sort of thing.", "It wasn't on my mind at all.",
       "There's really nothing to tell."]

# --- pay ---

- topic: pay
  years: [1850, 1970]
  options:
    - ["I paid in coin.", "It didn't come to much.", "I wasn't given a receipt.",
       "I had the right money, so there was no change."]
    - ["I paid with ready money.", "It was cheap enough, though I forget the sum.",
       "I didn't ask for a receipt.", "I don't hold with buying on credit."]
    - ["I paid cash, out of my pocket.", "The price seemed fair.", "I have no receipt for it.",
       "I got a little change back."]

- topic: pay
  years: [1970, 2012]
  options:
    - ["I paid cash.", "It didn't come to much.", "I didn't keep a receipt.",
       "I don't use a card for small things."]
    - ["I paid with a note.", "It was fairly cheap, though I forget the exact price.",
       "I never keep receipts.", "The change went in my pocket."]
    - ["I paid in cash, with what I had on me.", "The price seemed reasonable.",
       "I didn't take a receipt.", "I'm not fond of cards."]

- topic: pay
  years: [2012, 2200]
  options:
    - ["I paid cash.", "It didn't come to much.", "I didn't take a receipt.",
       "I find I spend less without a card."]
    - ["By card, I think, though it may have been cash.",
       "It was cheap enough that I didn't notice the price.", "I never take the receipt.",
       "I couldn't tell you which card it would have been."]
    - ["I paid with some cash I had on me.", "It wasn't expensive, though I forget the exact price.",
       "I didn't keep a receipt.", "It wasn't worth getting a card out."]

- topic: pay
  options:
    - ["I paid cash.", "It didn't come to much.", "I have no receipt."]
    - ["I paid with what I had in my pocket.", "It was cheap enough, though I forget the sum.",
       "I didn't ask for a receipt."]
    - ["I paid in the ordinary way, with ready money.", "The price seemed fair.",
       "I never keep receipts."]

# --- route ---

- topic: route
  about: ["drive", "car", "van", "taxi", "cab", "bus", "coach", "tram", "train", "cycle", "bike", "bicycle", "ride", "ferry", "boat", "plane", "fly", "metro", "subway"]
  options:
    - ["I went the usual way.", "It's the most direct route.",
       "There were no hold-ups that I remember.", "I didn't notice anything on the way."]
    - ["I took the obvious route.", "It's an easy enough journey.",
       "I couldn't list the turnings for you.", "Nothing on the way caught my eye."]
    - ["I went by the ordinary route, nothing roundabout.", "I saw no reason to go any other way.",
       "It was a dull journey.", "I wasn't watching the scenery."]

- topic: route
  hours: [22, 5]
  options:
    - ["I walked.", "It isn't far.", "I kept to the main way, as it was late.",
       "I didn't notice anything as I went."]
    - ["I went on foot.", "It's no great distance.",
       "I took the usual way, which I know even in the dark.", "It was quiet all along the way."]
    - ["I walked, the same way I always would.", "It's near enough not to need anything else.",
       "I don't take short cuts at night.", "Nothing on the way caught my eye."]

- topic: route
  options:
    - ["I walked.", "It isn't far.", "I went the usual way.", "I didn't notice anything as I went."]
    - ["I went on foot.", "It's no great distance.", "I took the most direct way.",
       "I couldn't give you the names of the streets."]
    - ["I walked, at my own pace.", "It's near enough not to need anything else.",
       "I didn't take any short cuts.", "I like to walk when I can."]

# --- carrying ---

- topic: carrying
  years: [1850, 1920]
  gender: female
  options:
    - ["Only what was in my pocket.", "I had my purse, my key and a handkerchief.",
       "There were a few coins in the purse.", "I had no bag or parcel to speak of."]
    - ["Just my purse and my keys.", "The purse is a small brown one with a clasp.",
       "There was very little money in it.", "I had nothing heavy or bulky."]
    - ["Nothing but a handkerchief, my purse and my door key.",
       "They all go in the pocket of my skirt.", "I never carry much money.",
       "I had no need of a bag."]

- topic: carrying
  years: [1850, 1920]
  gender: male
  options:
    - ["Only what was in my pockets.", "I had my keys, a handkerchief and a few coins.",
       "I never carry much money.", "I had no bag or parcel to speak of."]
    - ["Just my pocketbook and my keys.", "The pocketbook is old brown leather.",
       "There was very little money in it.", "I had nothing heavy or bulky."]
    - ["Nothing but my door key, some change and a stub of pencil.",
       "They were in my waistcoat pocket.", "It's what I always have about me.",
       "I had no need of a bag."]

- topic: carrying
  gender: female
  options:
    - ["Just my purse and my keys.", "The purse is a small red one.",
       "There wasn't much money in it.", "I had nothing heavy or bulky."]
    - ["Only what was in my pockets.", "I had my keys, my purse and a comb.",
       "I never carry much money.", "I hadn't bothered with a bag."]
    - ["Nothing but my keys, my purse and a handkerchief.", "The keys are just my own door keys.",
       "There was a little change in the purse.", "It's what I always have on me."]

- topic: carrying
  gender: male
  options:
    - ["Just my wallet and my keys.", "The wallet is old brown leather.",
       "There wasn't much money in it.", "I had nothing heavy or bulky."]
    - ["Only what was in my pockets.", "I had my keys, my wallet and some loose change.",
       "I never carry much money.", "I hadn't bothered with a bag."]
    - ["Nothing but my keys, my wallet and a handkerchief.", "The keys are just my own door keys.",
       "The wallet was thin, as usual.", "It's what I always have on me."]

- topic: carrying
  options:
    - ["Only what was in my pockets.", "I had my keys and a little money.",
       "I had no bag to speak of."]
    - ["Just my keys and some change.", "The keys are my own door keys.",
       "I had nothing heavy or bulky."]
    - ["Nothing but the usual odds and ends.", "I had my keys, a handkerchief and a few coins.",
       "I don't like to be weighed down."]

# --- media ---

- topic: media
  about: ["football", "match"]
  years: [1870, 2200]
  options:
    - ["An ordinary football match.", "I don't follow either side, and the names haven't stuck.",
       "It was level when I lost interest, so I couldn't say who won.", "It was a scrappy game.",
       "I couldn't tell you who scored."]
    - ["A football match between two middling sides.",
       "I couldn't tell you the teams; one lot were in blue.",
       "I didn't take in the final score, or who won.", "It was slow to start, but it livened up.",
       "One of the goalkeepers was very good."]
    - ["Just the football, nothing important.",
       "I don't support either team, and I forget who they were.",
       "It looked like ending in a draw, but I couldn't swear to the score.",
       "It wasn't much of a game.", "There were more fouls than shots."]

- topic: media
  about: ["film", "movie", "cinema"]
  years: [1895, 1930]
  options:
    - ["An old-fashioned comedy.", "It was about a man who keeps losing his hat.",
       "I couldn't tell you who was in it, or the title.", "It made me laugh once or twice.",
       "He gets the hat back in the end."]
    - ["A melodrama.", "It was about a girl turned out into the snow.",
       "I didn't notice the title or the players.", "It was rather overdone.",
       "She's taken back in the end."]
    - ["An adventure picture.", "It was about a runaway train.",
       "I've forgotten the title, and who was in it.", "It was quite exciting.",
       "They stop the train just in time."]

- topic: media
  about: ["film", "movie", "cinema"]
  years: [1930, 2200]
  options:
    - ["A western.", "It was about a cattle drive that goes wrong.",
       "I couldn't tell you who was in it, or the title.", "It was better than I expected.",
       "They get most of the herd through in the end."]
    - ["A comedy.", "It was about a man who inherits a run-down farm.",
       "I'm hopeless with titles and actors.", "It was funny in places.",
       "He decides to keep the farm in the end."]
    - ["A love story.", "It was about two people who keep just missing each other.",
       "The title has gone, and I didn't know the actors.", "It dragged in the middle.",
       "They get together in the end, of course."]
    - ["A sea story.", "It was about a crew caught in a storm.",
       "I've forgotten the title, and who was in it.", "The storm was very well done.",
       "They make it into port in the end."]

- topic: media
  about: ["television", "tv", "telly"]
  years: [1946, 2200]
  options:
    - ["A nature programme.", "It was about seabirds nesting on a cliff.",
       "I didn't notice the title or the channel.", "It was restful, and nicely filmed.",
       "I couldn't tell you what came on after it."]
    - ["A quiz programme.", "It was general knowledge, and I got a few right.",
       "I couldn't tell you the channel, or who presented it.", "I didn't notice who won.",
       "It was all right to have on."]
    - ["An old comedy programme.", "It was about a man trying to put up a shelf.",
       "I don't know the title, the channel or the actors.", "It raised a smile or two.",
       "The shelf comes down in the end."]
    - ["A cookery programme.", "It was about making bread.",
       "I didn't catch the title or the channel.", "It was quite soothing.",
       "I shan't be trying the recipe."]

- topic: media
  about: ["radio", "wireless"]
  years: [1922, 2200]
  options:
    - ["A programme of light music.", "It was mostly old tunes, with a bit of talk between.",
       "I couldn't tell you the station or the announcer.", "It was pleasant enough.",
       "I didn't catch the names of the pieces."]
    - ["A concert.", "It was an orchestra, playing something slow.",
       "I didn't catch the composer, or notice the station.", "I rather enjoyed it.",
       "The reception was a bit crackly."]
    - ["Some dance music.", "It was one tune after another, all much alike.",
       "I don't know the station; I never move the dial.", "It was cheerful, at least.",
       "I couldn't name any of the bands."]

- topic: media
  about: ["newspaper", "news"]
  options:
    - ["An ordinary daily paper.", "I read a piece about prices going up.",
       "I didn't notice which paper it was.", "I couldn't tell you the headline.",
       "I didn't keep it."]
    - ["Just the day's paper.", "I read the letters page, which was mostly about the roads.",
       "I don't stick to any one paper.", "There was nothing much in the news.",
       "I don't have it any more."]
    - ["A newspaper, the inside pages mainly.", "There was an article about growing vegetables.",
       "I couldn't say which paper it was.", "I skipped the front page and the politics.",
       "It was dull stuff on the whole."]

- topic: media
  about: ["poster", "timetable", "sign", "notice", "menu"]
  options:
    - ["Only what was printed there.", "I skimmed it more than read it.",
       "I couldn't quote you any of it.", "Nothing in it stood out."]
    - ["Just the names and times, and so on.", "I ran my eye down the lot.",
       "None of it has stuck.", "I didn't write anything down."]
    - ["The large print, mostly.", "I didn't bother with the small print.",
       "It wasn't very interesting.", "I've forgotten it all since."]

- topic: media
  about: ["novel", "book"]
  options:
    - ["An old sea story.", "It's about a boy who signs on to a whaling ship.",
       "I'm hopeless with titles and authors.", "It's slow, but I like it.",
       "I haven't finished it, so I don't know how it ends."]
    - ["A long family saga.", "It's about three sisters and a mill.",
       "The title escapes me, and so does the author.",
       "It's good, if you can keep the names straight.", "I'm only about halfway through."]
    - ["An old comic novel.", "It's about a clerk who comes into money.",
       "I couldn't give you the title or who wrote it.", "It's funny in places.",
       "I haven't got to the end yet."]

- topic: media
  about: ["music", "record", "gramophone", "concert", "song"]
  options:
    - ["Some piano music.", "They were slow, quiet pieces.",
       "I couldn't tell you the composer or the titles.", "I found it restful."]
    - ["Some old songs.", "They were the sentimental kind.",
       "I know the tunes, but not the names or the singers.", "I enjoyed them more than I'd admit."]
    - ["Some dance tunes.", "They were waltzes, mostly.", "I don't know who was playing.",
       "They were cheerful, if all much alike."]

- topic: media
  about: ["magazine"]
  options:
    - ["A general sort of magazine.", "I read an article about old bridges.",
       "I didn't notice its name.", "It was mildly interesting."]
    - ["A gardening magazine.", "There was a piece about pruning roses.",
       "It was an old issue, and I couldn't say which.", "I mostly looked at the pictures."]
    - ["A magazine of short stories.", "The one I read was about a lighthouse keeper.",
       "I don't recall the title or the author.", "It wasn't very good."]

- topic: media
  options:
    - ["Nothing much.", "I wasn't following anything in particular.",
       "I don't mind a bit of quiet."]
    - ["Nothing that I was paying attention to.", "If there was anything on, it passed me by.",
       "I couldn't give you a title."]
    - ["Nothing in particular.", "I wasn't in the mood for entertainment.",
       "My own thoughts were enough."]

# --- crowd ---

- topic: crowd
  about: ["home", "house", "flat", "cottage", "apartment", "bedroom"]
  options:
    - ["It was quiet, as it generally is.", "I didn't notice any strangers about outside.",
       "I heard nothing but the ordinary noises.", "There's no passer-by I could describe."]
    - ["It was peaceful enough.", "I wasn't watching who went past.",
       "I don't remember any unusual noise.", "I couldn't describe anybody from the street."]
    - ["There was no bustle to speak of.", "People may have gone by outside, but none that I knew.",
       "I didn't hear anything out of the way.", "I'm not one for looking out of the window."]

- topic: crowd
  about: ["pub", "bar", "inn", "tavern", "arms", "saloon", "nightclub"]
  options:
    - ["It was fairly busy.", "It was the usual sort of drinking crowd.",
       "I didn't know any of the other customers.", "I couldn't describe them, or the staff.",
       "It was noisy, but good-humoured."]
    - ["It was about half full.", "The other customers were scattered round the tables.",
       "None of their faces was familiar.", "I didn't look closely enough to describe them.",
       "There was no trouble that I saw."]
    - ["It was on the quiet side.", "There were a handful of drinkers at the bar.",
       "They were strangers to me.", "They had their backs to me, so I couldn't describe them.",
       "I doubt they noticed me."]

- topic: crowd
  about: ["cafe", "café", "tearoom", "cafeteria", "canteen", "restaurant", "bistro", "diner"]
  options:
    - ["A few of the tables were taken.", "I didn't know any of the other customers.",
       "I couldn't describe them, or whoever was serving.", "There was just the usual clatter."]
    - ["It was quite busy.", "People were coming and going.", "They were all strangers to me.",
       "None of the faces has stuck.", "I doubt the staff would remember me."]
    - ["It was fairly quiet.", "There were one or two other customers.",
       "They weren't anyone I knew.", "I didn't look at them enough to describe them."]

- topic: crowd
  about: ["hotel", "motel", "hostel", "guesthouse"]
  options:
    - ["It was fairly quiet.", "There was the odd guest about.", "I didn't know any of them.",
       "I couldn't describe them, or the staff."]
    - ["There was a little coming and going.",
       "They were ordinary travellers, by the look of them.", "They were all strangers to me.",
       "None of the faces has stuck."]
    - ["It didn't seem very full.", "I heard a door now and then.",
       "I didn't recognise any of the guests.", "I couldn't describe a single one."]

- topic: crowd
  hours: [23, 5]
  options:
    - ["It was more or less deserted at that hour.", "I didn't notice any passers-by.",
       "There's no stranger I could describe.", "It was very quiet."]
    - ["It was dead quiet, being so late.", "If people were about, they were none that I knew.",
       "I couldn't give you a description.", "I heard nothing unusual."]
    - ["There was hardly any sign of life.", "You don't expect crowds at that time of night.",
       "I didn't see a passer-by I could name or describe."]

- topic: crowd
  about: ["mall", "market", "arcade", "bazaar", "fair"]
  options:
    - ["It was pretty crowded.", "They were ordinary shoppers, all going different ways.",
       "I didn't spot anyone I knew among them.", "I couldn't describe a single one.",
       "It was noisy, as those places are."]
    - ["It was busy, but you could move.", "Most people were carrying shopping.",
       "They were all strangers to me.", "I was looking at the goods, not the faces."]
    - ["It was quieter than I expected.", "There was a trickle of shoppers.",
       "I didn't recognise any of them.", "None of them stood out enough to describe."]

- topic: crowd
  about: ["station", "platform", "airport", "terminal"]
  options:
    - ["It was fairly busy.", "People were hurrying through with their bags.",
       "I didn't know any of them.", "I couldn't describe one from another."]
    - ["It came in rushes, busy and then quiet.", "They were ordinary travellers.",
       "None of the faces was familiar.", "I didn't look closely enough to describe them."]
    - ["There were a few people waiting about.", "They were keeping to themselves.",
       "They were strangers to me.", "I couldn't describe them, or the staff."]

- topic: crowd
  about: ["train", "bus", "tram", "coach", "ferry", "metro", "subway"]
  options:
    - ["It was about half full.", "I had no trouble getting a seat.",
       "I didn't know any of the other passengers.", "I couldn't describe them."]
    - ["It was rather crowded.", "The passengers were the usual mixture.",
       "They were all strangers to me.", "One doesn't stare, so I couldn't describe them."]
    - ["There weren't many passengers.", "They were dozing or looking out of the window.",
       "I didn't recognise any of them.", "None of the faces has stuck."]

- topic: crowd
  about: ["library"]
  options:
    - ["It was very quiet.", "There were a few readers at the tables.",
       "I didn't know any of them.", "They had their heads down, so I couldn't describe them."]
    - ["It was nearly empty.", "There was the odd person among the shelves.",
       "They were strangers to me.", "I couldn't describe them, or the staff."]
    - ["A fair number of the seats were taken.", "All you could hear was pages turning.",
       "None of the readers was familiar.", "I didn't look up enough to describe them."]

- topic: crowd
  about: ["museum", "gallery", "exhibition", "aquarium", "zoo", "castle"]
  options:
    - ["There was a scattering of visitors.", "They were drifting about, as people do.",
       "I didn't know any of them.", "I was looking at the exhibits, so I couldn't describe them."]
    - ["It was busy in parts.", "People bunched up round the main things.",
       "They were all strangers to me.", "None of the faces has stuck."]
    - ["It was nice and quiet.", "There were only a few other visitors.",
       "I didn't recognise them.", "I couldn't describe them, or the attendants."]

- topic: crowd
  about: ["church", "chapel", "cathedral", "mosque", "temple", "synagogue"]
  options:
    - ["It was very still.", "There were one or two people further forward.",
       "They weren't anyone I knew.", "I only saw their backs, so I couldn't describe them."]
    - ["There were only a few people.", "They were keeping to their own thoughts.",
       "I didn't recognise them.", "It's not a place to stare, so I couldn't describe them."]
    - ["It was far from full.", "I heard footsteps now and then.",
       "I didn't turn round to see whose.", "There's no one I could name or describe."]

- topic: crowd
  about: ["cinema", "theatre", "theater"]
  options:
    - ["It was about half full.", "The audience was quiet enough.", "I didn't know any of them.",
       "I couldn't describe them."]
    - ["There was a fair crowd.", "They were the usual mixture.", "None of the faces was familiar.",
       "I didn't look closely enough to describe them."]
    - ["It was a thin house.", "People were dotted about here and there.",
       "They were strangers to me.", "I couldn't describe them, or the staff."]

- topic: crowd
  about: ["shop", "store", "supermarket", "boutique", "pharmacy", "bookshop", "pawnshop", "kiosk", "jeweller"]
  options:
    - ["There were a few other customers.", "I didn't know any of them.",
       "I couldn't describe them, or the staff.", "There wasn't much of a queue."]
    - ["It was fairly busy.", "People were in and out.", "They were all strangers to me.",
       "I was looking at the goods, not the faces."]
    - ["Trade seemed slow.", "There was the odd customer looking round.",
       "None of them was familiar.", "I didn't look enough to describe them."]

- topic: crowd
  about: ["park", "garden", "beach", "common", "promenade", "pier", "harbour", "harbor", "quay"]
  options:
    - ["There were a few people about.", "They were strolling, mostly, one or two with dogs.",
       "I didn't know any of them.", "They weren't near enough to describe."]
    - ["It was fairly quiet.", "The odd person went by.", "They were strangers to me.",
       "None of the faces has stuck."]
    - ["There were a fair number of people, well spread out.",
       "They were minding their own business.", "I didn't recognise any of them.",
       "I couldn't describe them."]

- topic: crowd
  about: ["street", "road", "lane", "square", "town", "city", "village", "alley", "bridge"]
  options:
    - ["There were the usual passers-by.", "I didn't know any of them.",
       "I couldn't describe them.", "Nothing about them struck me as odd."]
    - ["It was moderately busy.", "People were going about their business.",
       "They were all strangers to me.", "I wasn't looking at faces."]
    - ["It was on the quiet side.", "The odd person went past.", "None of them was familiar.",
       "I didn't look enough to describe them."]

- topic: crowd
  about: ["office", "work", "workplace", "factory", "workshop", "studio", "laboratory", "depot"]
  options:
    - ["It was no busier than usual.", "I didn't take note of who came and went.",
       "There's no visitor I could name or describe.", "There were just the ordinary noises."]
    - ["It was fairly quiet.", "I had my head down, and wasn't watching the door.",
       "I couldn't tell you who else was in the building.", "I didn't notice any strangers."]
    - ["It was much as it always is.", "There may have been some coming and going.",
       "I couldn't put a name or a face to any of it.", "Nothing struck me as unusual."]

- topic: crowd
  options:
    - ["It was fairly quiet.", "I didn't notice any passer-by I knew.",
       "There's no stranger I could describe.", "Nothing struck me as odd."]
    - ["It wasn't what I'd call busy.", "I wasn't watching who came and went.",
       "I couldn't give you any names or descriptions."]
    - ["There was no crowd to speak of.", "If there were others about, they were none that I knew.",
       "I'm poor at faces, so I couldn't describe them."]

# --- conversation ---

- topic: conversation
  about: ["weather"]
  options:
    - ["Just the weather, and how changeable it's been.", "I said you never know what to wear.",
       "There was no disagreement about that.", "It didn't go any deeper."]
    - ["Whether we were in for more rain.", "I thought we probably were.",
       "It was all perfectly friendly.", "I couldn't give you the exact words."]
    - ["How the seasons aren't what they used to be.",
       "I said the winters were colder when I was young.", "It was only something to say.",
       "Nothing else of note came up."]

- topic: conversation
  about: ["football", "match"]
  options:
    - ["The football, and how poor the season has been.", "I said nobody can defend any more.",
       "It wasn't about any one team.", "It was all good-humoured."]
    - ["Bad refereeing, mostly.", "I said it evens out in the end.",
       "I forget which match started it.", "It never got heated."]
    - ["Who might finish top this year.", "I said it was too close to say.",
       "I don't follow any one side closely.", "It was only idle talk."]

- topic: conversation
  about: ["holiday", "vacation"]
  options:
    - ["Where might be nice for a holiday.", "I said I fancied the seaside.",
       "Nothing has been booked or settled.", "It was only daydreaming, really."]
    - ["Whether it's worth going away this year.", "I said it depends on the cost.",
       "I have no place or date in mind.", "It was all quite light-hearted."]
    - ["Whether the hills or the coast make a better holiday.", "I was for the hills.",
       "Nothing was decided.", "It was just pleasant talk."]

- topic: conversation
  about: ["television", "series", "tv"]
  years: [1946, 2200]
  options:
    - ["A drama series about a big family.", "I said it had gone on too long.",
       "The title has gone out of my head.", "I've only seen bits of it.", "It was just idle talk."]
    - ["A comedy series set in a shop.", "I said the early episodes were funnier.",
       "I can never remember its name, or the actors.", "There was no argument about it."]
    - ["A series about a hospital.", "I said the plots were far-fetched.",
       "I couldn't tell you the title or the channel.", "I still watch it, for all that."]

- topic: conversation
  about: ["news", "newspaper", "politics"]
  options:
    - ["The news, and the price of everything.", "I said it only ever goes up.",
       "It wasn't about any one story.", "It was just the usual grumbling."]
    - ["Politics, in a general way.", "I said they're all much the same.",
       "I don't recall any names coming up.", "It never got heated."]
    - ["Something in the news about the state of the roads.",
       "I said I'd believe in repairs when I saw them.", "I forget the details.",
       "It was only something to say."]

- topic: conversation
  about: ["old", "past", "reminisce", "memory"]
  options:
    - ["Old times, and how much has changed.", "I said things seemed simpler then.",
       "It wasn't about anyone in particular.", "It was pleasant, if a little sad."]
    - ["What it was like being young.", "I said I wouldn't want my schooldays back.",
       "The stories were the sort that get told every time.", "It was all very good-natured."]
    - ["How cheap everything used to be.", "I said we didn't know when we were well off.",
       "I don't recall any names coming up.", "It was only reminiscing."]

- topic: conversation
  options:
    - ["Nothing much, just this and that.", "I couldn't give you the exact words.",
       "It was all perfectly civil.", "None of it was important."]
    - ["Only small talk.", "The weather came into it, I expect.", "There was no argument.",
       "I've forgotten most of it."]
    - ["Everyday things, nothing that stuck.", "I don't recall any names coming up.",
       "The tone was ordinary enough.", "I didn't say a great deal myself."]

# --- looks ---

- topic: looks
  about: ["kitchen"]
  options:
    - ["It's a small, plain kitchen.", "The walls are cream.",
       "There's a stove, a sink and a table.", "The window is over the sink.",
       "Nothing looked out of place."]
    - ["It's a narrow kitchen, with cupboards down one side.", "It's painted pale green.",
       "The floor is tiled, and a bit worn.", "It looked as it always does."]
    - ["It's an old-fashioned kitchen.", "The walls are white, or were once.",
       "There are pans on hooks, and a scrubbed table.", "I noticed nothing unusual."]

- topic: looks
  about: ["pub", "bar", "inn", "tavern", "arms", "saloon"]
  options:
    - ["It's an ordinary sort of place, with a lot of dark wood.", "The bar runs along one side.",
       "The seats are a worn red.", "It smells of beer and polish.", "I noticed nothing unusual."]
    - ["It's low-ceilinged and rather dim.", "There are small tables, and stools at the bar.",
       "The walls are brownish, with old pictures on them.", "It's comfortable enough."]
    - ["It's a plain room with a long counter.", "There's a mirror behind the bottles.",
       "The walls are dark green, I think.", "It could do with a coat of paint."]

- topic: looks
  about: ["cafe", "café", "tearoom", "cafeteria", "canteen", "bakery", "coffee"]
  options:
    - ["It's a simple place, with small tables and a counter.", "The walls are pale yellow.",
       "There are cakes under a glass cover.", "It's clean enough.", "I noticed nothing unusual."]
    - ["It's long and narrow, with the counter at the end.",
       "The chairs are wooden, and don't all match.", "It's painted white, I think.",
       "It's warm and a bit steamy."]
    - ["It's a homely sort of place.", "There are checked cloths on the tables.",
       "The prices are chalked on a board.", "The colours are mostly blue and cream."]

- topic: looks
  about: ["restaurant", "bistro", "diner", "grill", "pizzeria"]
  options:
    - ["It's a modest dining room.", "The tables have white cloths.",
       "The walls are a dark red, I think.", "I noticed nothing unusual."]
    - ["It's plain and tidy.", "The tables are rather close together.",
       "The walls are cream, with a few pictures.", "It smells pleasantly of cooking."]
    - ["It's comfortable, not grand.", "There are tables along the wall, and more in the middle.",
       "It's mostly brown wood.", "The lighting is on the dim side."]

- topic: looks
  about: ["library"]
  options:
    - ["It's shelves from end to end, as you'd expect.", "There are long tables for reading.",
       "It's mostly brown wood.", "It smells of old paper."]
    - ["It's high-ceilinged and rather bare.", "There's a desk near the door.",
       "The walls are cream.", "The chairs are hard."]
    - ["It's a bit cramped, with books everywhere.", "There's a chair or two in the corners.",
       "The paint is a dull green.", "I noticed nothing out of place."]

- topic: looks
  about: ["station", "platform", "terminal"]
  options:
    - ["It's a draughty, workaday sort of place.", "There are notices up, and somewhere to sit.",
       "It's mostly grey.", "I noticed nothing unusual."]
    - ["It's much like any other.", "There's a counter, and a lot of signs.",
       "The paintwork is green, and peeling.", "It could be cleaner."]
    - ["It's plain and a bit grimy.", "There's a roof over part of it.",
       "I couldn't tell you the colours.", "It's not a place you look at twice."]

- topic: looks
  about: ["museum", "gallery", "exhibition"]
  options:
    - ["It's one room leading into another.", "The walls are pale.",
       "Everything has a little label beside it.", "I noticed nothing out of place."]
    - ["It's rather grand, with high ceilings.", "The floors are polished, and they echo.",
       "There's a bench here and there.", "It's mostly white and stone."]
    - ["It's a bit old-fashioned and dim.", "There's a lot of glass and dark wood.",
       "It's easy to lose your bearings.", "Nothing struck me as unusual."]

- topic: looks
  about: ["church", "chapel", "cathedral"]
  options:
    - ["It's old, cool and rather dim.", "The walls are grey stone.",
       "There are rows of wooden pews.", "I noticed nothing unusual."]
    - ["It's plain inside.", "The walls are whitewashed.", "The windows are tall and narrow.",
       "It smells of polish and damp."]
    - ["It's bigger inside than you'd think.", "There's some coloured glass at the far end.",
       "The seats are dark wood, and hard.", "Every sound echoes."]

- topic: looks
  about: ["hotel", "motel", "hostel", "guesthouse"]
  options:
    - ["It's respectable, if a little faded.",
       "There's a desk near the entrance, and some armchairs.", "The carpet is dark red.",
       "I noticed nothing unusual."]
    - ["It's clean and plain.", "The corridors all look alike.", "The walls are cream.",
       "There's nothing memorable about it."]
    - ["It's comfortable in an old-fashioned way.", "There are mirrors and potted plants.",
       "It's mostly greens and browns.", "The floors creak."]

- topic: looks
  about: ["mall", "market", "arcade", "bazaar", "fair"]
  options:
    - ["It's one seller after another, down both sides.", "There are signs and prices everywhere.",
       "It's a jumble of colours.", "I noticed nothing unusual."]
    - ["It's a sprawling sort of place.", "There's a main way through, with turnings off it.",
       "One part looks much like another.", "It could be cleaner."]
    - ["It's cheerful, if a bit shabby.", "There are goods set out wherever you look.",
       "I couldn't draw you a plan of it.", "Nothing in particular stood out."]

- topic: looks
  about: ["park", "garden", "common"]
  options:
    - ["It's mostly grass and trees.", "There's a path round it, with a few benches.",
       "It's kept reasonably tidy.", "I noticed nothing unusual."]
    - ["It's a pleasant, open sort of place.", "There are flower beds along the path.",
       "The trees are big old ones.", "It gets muddy in places."]
    - ["It's nothing grand, just a stretch of green.", "There are hedges, and a seat or two.",
       "The paths are gravel.", "Nothing looked out of place."]

- topic: looks
  about: ["office", "workplace", "work", "study"]
  options:
    - ["It's a plain working room.", "There's the usual furniture, and a lot of paper.",
       "The walls are off-white.", "I noticed nothing out of place."]
    - ["It's rather cramped and cluttered.", "There are shelves along one wall.",
       "It's mostly grey and brown.", "There's not much of a view."]
    - ["It's tidy and a bit bare.", "There's a table, some chairs and a cupboard.",
       "The paint is a pale green.", "Nothing about it looked unusual."]

- topic: looks
  about: ["home", "house", "flat", "cottage", "apartment"]
  options:
    - ["It's an ordinary, comfortable sort of place.", "The walls are cream, for the most part.",
       "The furniture is old but sound.", "It's reasonably tidy.", "Nothing looked out of place."]
    - ["It's lived-in, and a bit cluttered.", "There's an armchair, a table and a shelf of books.",
       "The curtains are green.", "It could do with a coat of paint.", "I noticed nothing unusual."]
    - ["It's plain and neat.", "There's a rug on the floor, and a picture or two.",
       "The colours are mostly browns.", "It's a bit draughty.",
       "Nothing seemed to have been moved."]

- topic: looks
  about: ["shop", "store", "supermarket", "boutique", "pharmacy", "bookshop", "pawnshop", "kiosk", "jeweller"]
  options:
    - ["It's an ordinary shop, with a counter near the door.", "The shelves are well stocked.",
       "The walls are white, I think.", "I noticed nothing unusual."]
    - ["It's rather crammed with stock.", "There isn't much room to move.",
       "The front is painted dark green.", "I couldn't tell you what goes where."]
    - ["It's neat and well kept.", "The better things are set out at the front.",
       "It's mostly pale wood and glass.", "Nothing looked out of place."]

- topic: looks
  about: ["street", "road", "lane", "alley", "square", "town", "city", "village"]
  options:
    - ["It's ordinary enough, with buildings on both sides.", "They're mostly brick.",
       "The paving is uneven in places.", "I noticed nothing unusual."]
    - ["It's a bit drab.", "It's all doors and windows, one much like the next.",
       "Grey is the main colour.", "Nothing in particular stood out."]
    - ["It's tidy and fairly old.", "There's a mixture of buildings, large and small.",
       "There's a lamp here and there.", "Nothing looked out of place."]

- topic: looks
  options:
    - ["It's an ordinary sort of place.", "I couldn't tell you much about the colours.",
       "It's neither smart nor shabby.", "I noticed nothing unusual."]
    - ["There's nothing remarkable about it.", "It's a bit worn, perhaps.",
       "My impression is of greys and browns.", "Nothing looked out of place."]
    - ["It's much as you'd expect.", "It seemed reasonably well kept.",
       "I have a poor eye for detail.", "Nothing in particular stood out."]

# --- detail ---

- topic: detail
  about: ["headache", "migraine"]
  options:
    - ["A dull ache behind the eyes.", "I didn't take anything for it.",
       "Tiredness brought it on, I expect.", "I get them now and then.", "It wore off by itself."]
    - ["A tight sort of headache, across the forehead.", "I took nothing for it but water.",
       "I don't know what set it off.", "It wasn't bad enough for a doctor.", "It's gone now."]

- topic: detail
  about: ["toothache", "tooth"]
  options:
    - ["A nagging ache in a back tooth.", "Cold things set it off.",
       "I didn't take anything for it.", "It has settled down since."]
    - ["A sore tooth, low down on the left.", "I rinsed it with salt water.",
       "I keep putting off having it seen to.", "It comes and goes."]

- topic: detail
  about: ["stomach", "indigestion", "nausea"]
  options:
    - ["An upset stomach.", "It was something I ate, I suppose.",
       "I took nothing for it but sips of water.", "It passed off by itself."]
    - ["A touch of indigestion.", "I eat too fast, that's the trouble.",
       "I didn't take anything for it.", "I'm all right now."]

- topic: detail
  about: ["ill", "flu", "influenza", "sick", "unwell", "fever", "cough"]
  options:
    - ["Aches, shivers and a sore throat.", "I don't know where I caught it.",
       "I took nothing for it but hot drinks.", "It wasn't bad enough for a doctor.",
       "I'm over the worst now."]
    - ["A thick head and a bit of a temperature.", "It came on gradually.",
       "I just kept warm, and didn't take anything.", "I saw no need for a doctor.",
       "I'm much better now."]

- topic: detail
  about: ["medicine", "pill", "tablet", "aspirin"]
  options:
    - ["Just an ordinary remedy for aches and pains.", "It's nothing you need a prescription for.",
       "I only ever take the usual dose.", "It helps a little."]
    - ["Something mild, for headaches.", "I couldn't tell you the make.", "I don't take it often.",
       "It does the job, more or less."]

- topic: detail
  about: ["dart", "darts"]
  options:
    - ["Just throwing for the numbers in order, one to twenty.",
       "It wasn't the sort of game anybody wins.", "I'm not much good.",
       "I used the darts that were by the board.", "There was no money on it."]
    - ["Ordinary darts, trying for doubles mostly.",
       "I wasn't keeping proper score, so there was no winner.", "I hit the bull once, by luck.",
       "I don't own a set of darts.", "I never play for money."]

- topic: detail
  about: ["chess"]
  options:
    - ["Ordinary chess, working through an opening.",
       "It never got as far as a win for either colour.", "I'm a middling player at best.",
       "I like it because it takes all my attention."]
    - ["A slow, cautious bit of chess.", "The position came to a stalemate, so nobody won.",
       "I couldn't give you the moves now.", "I learnt as a child, and haven't improved."]

- topic: detail
  about: ["billiard", "billiards", "snooker"]
  options:
    - ["Just knocking the balls about, nothing serious.",
       "I wasn't keeping score, so there was no winner.", "I missed more than I potted.",
       "There was no money on it."]
    - ["An ordinary, friendly sort of game.", "I lost track of the score, and of any winner.",
       "I made one good shot, by accident.", "I don't have a cue of my own."]

- topic: detail
  about: ["poker", "whist", "rummy"]
  options:
    - ["Just a few ordinary hands.", "I came out about even.",
       "The stakes were nothing to speak of.", "I couldn't tell you the cards now."]
    - ["The plain game, with no fancy rules.", "I lost more hands than I won.",
       "I had poor cards throughout.", "I only play for amusement."]

- topic: detail
  about: ["card", "patience", "solitaire"]
  options:
    - ["Simple card games, the kind you learn as a child.", "I won some hands and lost some.",
       "There was no money on it.", "It was an ordinary, dog-eared pack."]
    - ["An easy card game whose name I can never remember.",
       "The cards were against me, so I didn't win.", "I never play for stakes.",
       "It keeps the hands busy."]

- topic: detail
  about: ["domino", "dominoes", "draughts", "backgammon", "dice"]
  options:
    - ["The ordinary game, by the usual rules.", "I didn't keep count of wins and losses.",
       "There was no money on it.", "I'm not a strong player."]
    - ["Just a casual game or two.", "It came out about even, with no real winner.",
       "I play by luck more than skill.", "I find it restful."]

- topic: detail
  about: ["crossword"]
  options:
    - ["The ordinary crossword, not the hard one.", "I got about two thirds of it.",
       "I was stuck on a long word for a kind of bird.", "I didn't keep it."]
    - ["A cryptic one.", "I only managed a handful of clues.", "I'm best at the anagrams.",
       "I couldn't quote you a clue now.", "I threw it away unfinished."]

- topic: detail
  about: ["jigsaw", "puzzle"]
  options:
    - ["A fiddly one that I'd tried before.", "I didn't finish it.",
       "I got the easy part done and then stuck.", "I like having something to work out."]
    - ["Just an old puzzle, nothing clever.", "I got a fair way with it.",
       "I've forgotten where it came from.", "It keeps my mind quiet."]

- topic: detail
  about: ["quiz"]
  options:
    - ["General knowledge, a bit of everything.", "I didn't win, or come near it.",
       "I did best on geography.", "I couldn't repeat any of the questions."]
    - ["A mixed bag of history, sport and music.", "I got about half right.",
       "I didn't notice who won.", "The sport questions were beyond me."]

- topic: detail
  about: ["golf"]
  options:
    - ["Ordinary golf clubs, an old mixed set.", "They're a few irons, a wood and a putter.",
       "I don't know the make.", "They aren't worth much.", "I'm hardly a golfer at all."]
    - ["A well-used set of clubs in a canvas bag.", "The grips are nearly worn through.",
       "The maker's name has rubbed off.", "They'd do for a beginner, which is what I am."]

- topic: detail
  about: ["toaster"]
  options:
    - ["A plain two-slice toaster.", "It's metal, with a dent in one side.",
       "It works, though it browns unevenly.", "I don't know the make.", "It isn't worth much."]
    - ["An old toaster, nothing fancy.", "It's cream-coloured, and a bit scratched.",
       "It works if you keep an eye on it.", "The maker's name has worn off.",
       "It has no real value."]

- topic: detail
  about: ["radio", "wireless"]
  options:
    - ["An old set in a wooden case.", "It only gets a couple of stations, mostly music.",
       "It works, with a bit of crackle.", "I don't know the make.", "It isn't worth much."]
    - ["A small brown radio with a big dial.", "It's good enough for music, which is all I want.",
       "One of the knobs is loose.", "The maker's name has worn off.", "It's of no great value."]

- topic: detail
  about: ["record", "gramophone", "vinyl"]
  options:
    - ["Old records, a mixture of songs, piano and dance music.",
       "There are a couple of dozen, I suppose.",
       "I couldn't give you the titles or the performers.", "Some are scratched, but they play.",
       "There's nothing rare or valuable among them."]
    - ["Light music, mostly, from years back.", "I've never counted them, but it's about a boxful.",
       "The names on the labels mean little to me.", "The sleeves are falling apart.",
       "They aren't worth much."]

- topic: detail
  about: ["football", "match"]
  options:
    - ["Just an ordinary match, with nothing much riding on it.", "I don't support either side.",
       "I couldn't swear to the score, or who won.", "I had no money on it."]
    - ["Run-of-the-mill football.", "The names of the teams haven't stuck.",
       "I didn't take in who won.", "I like the game without really following it."]

- topic: detail
  about: ["cricket", "tennis", "rugby"]
  options:
    - ["Just an ordinary game, nothing important.", "I lost track of the score, and who won.",
       "I know the rules and not much more.", "I enjoy it in a mild way."]
    - ["A slow sort of game, with nothing at stake.", "I couldn't tell you the result.",
       "There were one or two good moments.", "I'm no expert."]

- topic: detail
  about: ["series", "episode"]
  years: [1946, 2200]
  options:
    - ["One of those series that seem to run for ever.", "I can never remember the title.",
       "I've missed a good many episodes.", "It's easy to follow, all the same."]
    - ["A popular series, nothing highbrow.", "I couldn't name the actors.",
       "I only dip in and out of it.", "It has its moments."]

- topic: detail
  about: ["television", "tv", "telly"]
  years: [1946, 2200]
  options:
    - ["Just whatever happened to be on.", "It was something light.",
       "I didn't notice the title or the channel.", "I was only half attending."]
    - ["An easy sort of programme, nothing serious.", "I hadn't picked it specially.",
       "I couldn't tell you who was in it.", "It was all right."]

- topic: detail
  about: ["poster"]
  options:
    - ["Posters for the coming attractions.", "One had a ship on it, and another a couple dancing.",
       "None of the titles has stuck.", "Nothing on them tempted me much."]
    - ["The usual bills, showing what was on.", "They were mostly for comedies and adventures.",
       "I couldn't give you the titles now.", "I didn't settle on anything."]

- topic: detail
  about: ["film", "movie"]
  years: [1895, 2200]
  options:
    - ["An ordinary picture, nothing highbrow.", "I couldn't tell you the title, or who was in it.",
       "It ended happily.", "I wouldn't trouble to see it twice."]
    - ["A simple story, easy to follow.", "I hadn't chosen it specially.",
       "I'm hopeless with titles and actors.", "It all came right in the end."]

- topic: detail
  about: ["novel", "book"]
  options:
    - ["An old novel, and a fairly long one.", "I'm hopeless with titles and authors.",
       "I haven't finished it.", "I picked it up on a whim."]
    - ["Just a story, nothing improving.", "The title has gone out of my head.",
       "I'm only partway through.", "It's good enough to go on with."]

- topic: detail
  about: ["newspaper"]
  options:
    - ["Just an ordinary daily paper.", "I skimmed the inside pages, mostly.",
       "I couldn't tell you the headline.", "I didn't keep it."]
    - ["The day's paper, though I couldn't say which.", "There was nothing much in it.",
       "I never read it right through.", "I don't have it any more."]

- topic: detail
  about: ["magazine"]
  options:
    - ["Just a magazine with a bit of everything to read.", "I didn't notice its name.",
       "I only read one piece properly.", "I didn't keep it."]
    - ["An old issue of some magazine.", "I leafed through more than I read.",
       "Little of it has stuck.", "I don't have it now."]

- topic: detail
  about: ["timetable"]
  options:
    - ["The times for trips to the coast.", "I had no particular place or date in mind.",
       "The connections looked awkward.", "I didn't book anything, or write anything down."]
    - ["The departures, to see how far one could get in a day.",
       "I fancied somewhere in the country.", "I couldn't quote you any of the times.",
       "Nothing has come of it yet."]

- topic: detail
  about: ["letter"]
  options:
    - ["A letter about a subscription I no longer want.", "It wasn't to anyone by name.",
       "I'd been putting it off out of laziness.", "It only ran to a page.",
       "I didn't keep a copy."]
    - ["A letter of complaint about a leaky kettle.", "It was to the firm that made it.",
       "I'd been meaning to see to it for ages.", "It came out too cross to send.",
       "I didn't keep it."]

- topic: detail
  about: ["diary", "journal"]
  options:
    - ["Just everyday jottings.", "It's mostly the weather and what I ate.",
       "I don't keep it up regularly.", "I throw the pages out when I tire of them."]
    - ["Odd thoughts, nothing private.", "I never put dates to them.",
       "It would bore you to tears.", "It helps me settle my mind."]

- topic: detail
  about: ["email", "inbox"]
  years: [1993, 2200]
  options:
    - ["Routine messages, mostly junk.", "There was nothing from anyone who mattered.",
       "I was clearing them out more than answering them.", "None of it was urgent."]
    - ["Circulars and reminders that had piled up.", "I couldn't tell you who they were from.",
       "I skimmed most of them.", "I didn't get to the bottom of the pile."]

- topic: detail
  about: ["computer", "laptop", "internet", "online"]
  years: [1985, 2200]
  options:
    - ["Nothing much, just idle looking at this and that.", "One thing led to another, as it does.",
       "I couldn't retrace it for you.", "I didn't save anything."]
    - ["Odds and ends, nothing serious.", "I was mostly reading about recipes.",
       "The machine is old and slow.", "I got very little done."]

- topic: detail
  about: ["invoice", "account", "ledger", "bookkeeping", "tax", "bill"]
  options:
    - ["Routine figures, what had come in and what had gone out.", "They were all small sums.",
       "I had to add one column three times.", "It came out right in the end.",
       "I couldn't quote you the amounts."]
    - ["Ordinary bills that wanted putting in order.",
       "There was nothing large or unusual among them.", "I'd let them pile up.",
       "I didn't quite finish."]

- topic: detail
  about: ["paperwork", "form", "file", "report", "document"]
  options:
    - ["Routine papers, nothing interesting.", "It was mostly checking and sorting.",
       "None of it was urgent.", "I got through about half."]
    - ["The ordinary forms that pile up.", "They all ask the same things.",
       "I couldn't tell you one from another now.", "I was glad to see the back of them."]

- topic: detail
  about: ["shirt", "iron"]
  options:
    - ["Just my everyday shirts.", "There were five or six, white and blue mostly.",
       "I'd let the pile build up.", "The collars are the worst part.", "They're hanging up now."]
    - ["A few plain cotton shirts.", "I think there were four.",
       "They weren't for any special occasion.", "I don't mind ironing, as chores go.",
       "They've been put away since."]

- topic: detail
  about: ["laundry"]
  options:
    - ["The ordinary washing.", "It was sheets and towels, mostly.",
       "There was nothing special that needed getting out.", "It's all dry and put away now."]
    - ["Everyday clothes that had piled up.", "I'd nearly run out of clean things.",
       "It was just the usual dirt.", "It took its time drying."]

- topic: detail
  about: ["dish"]
  options:
    - ["A few plates, cups and a pan.", "I'd let them stack up.", "The pan needed a good scrub.",
       "I left them to drain."]
    - ["Just the everyday crockery.", "There wasn't a great deal of it.",
       "I didn't break anything.", "It's all back on the shelf now."]

- topic: detail
  about: ["exhibit", "exhibition", "museum"]
  options:
    - ["Old things of all sorts, each with its label.", "I liked the smaller ones best.",
       "I couldn't give you names or dates.", "I didn't get round everything.", "I'm no expert."]
    - ["The ordinary displays, nothing special that was on.",
       "I stopped at whatever caught my eye.", "I didn't read many of the labels.",
       "Not one thing stands out now.", "It was more interesting than I expected."]

- topic: detail
  about: ["present", "gift", "birthday"]
  options:
    - ["Something small for a birthday, like a scarf or a book.",
       "It wasn't for anyone in particular; I like to have a present put by.",
       "I didn't want to spend much.", "I'm never sure what people like."]
    - ["Some little thing that would suit anybody, such as nice soap.",
       "I had nobody in mind; birthdays always catch me out, so I look ahead.",
       "There was no hurry for it.", "I'm hopeless at choosing presents."]

- topic: detail
  about: ["bargain", "sale"]
  options:
    - ["Anything useful that was marked down.", "I had half an eye out for a saucepan.",
       "The prices weren't as low as I'd hoped.", "I enjoy the hunt as much as anything."]
    - ["Cheap towels or sheets, if there were any.", "Mine are wearing thin.",
       "Most of the bargains weren't worth having.", "I don't like paying full price."]

- topic: detail
  about: ["grocery", "groceries", "provision"]
  options:
    - ["Bread, milk, eggs and the like.", "It was only everyday things.", "I didn't have a list.",
       "It didn't come to much."]
    - ["A few basics, such as tea, butter and potatoes.", "I'd been running low.",
       "I always forget something.", "It was nothing expensive."]

- topic: detail
  about: ["flower", "bouquet"]
  options:
    - ["Just a simple mixed bunch.", "They were mostly yellow and white.",
       "I don't know the names of flowers.", "They weren't for any occasion."]
    - ["Ordinary flowers, nothing showy.", "They were pink, for the most part.",
       "They hadn't much scent.", "I just like the look of them."]

- topic: detail
  about: ["ticket"]
  options:
    - ["An ordinary ticket, the cheapest kind.", "I forget the exact price.",
       "It wasn't for any particular seat.", "I didn't keep it."]
    - ["Just a standard ticket.", "It didn't cost much.", "I didn't read the small print.",
       "I never hang on to them."]

- topic: detail
  about: ["cigar", "pipe", "tobacco"]
  options:
    - ["A mild tobacco, nothing fine.", "I'm not particular about the make.",
       "I only had the one smoke.", "I find it settles me."]
    - ["A cheap, everyday sort of tobacco.", "It kept going out.", "I don't smoke a great deal.",
       "I keep meaning to give it up."]

- topic: detail
  about: ["cigarette", "smoke"]
  options:
    - ["Just an ordinary smoke.", "I'm not particular about the make.", "I only had one or two.",
       "I keep meaning to give it up."]
    - ["The usual cheap tobacco.", "I smoke whatever comes to hand.", "One was enough.",
       "It's habit more than pleasure."]

- topic: detail
  about: ["sandwich"]
  options:
    - ["An ordinary sandwich, with a plain filling.", "It was the first one that came to mind.",
       "It filled a gap.", "I ate all of it."]
    - ["Just a simple sandwich, nothing fancy.", "I'm not fussy about fillings.",
       "I've had better and worse.", "One was enough."]

- topic: detail
  about: ["cook", "recipe"]
  options:
    - ["Something simple that I've made many times.", "I used what was in the cupboard.",
       "I don't need a recipe for it.", "It was perfectly eatable."]
    - ["A plain, easy dish.", "There were only a few ingredients.", "I'm a fair cook, no more.",
       "There was nothing left over."]

- topic: detail
  about: ["bake", "cake"]
  options:
    - ["A plain sponge cake.", "It wasn't for any occasion.", "It had sunk a little in the middle.",
       "It tasted better than it looked."]
    - ["A simple fruit loaf.", "It was mostly currants.", "It was a bit dry at the edges.",
       "There's none of it left."]

- topic: detail
  about: ["breakfast"]
  options:
    - ["A plain breakfast, nothing fancy.", "It's the sort of thing I generally have.",
       "It was good enough.", "It set me up nicely."]
    - ["Just an ordinary breakfast.", "I didn't have to think about what to have.",
       "I ate most of it.", "I'm better for something first thing."]

- topic: detail
  about: ["lunch"]
  options:
    - ["A simple lunch, nothing fancy.", "I had the first thing I thought of.",
       "It was decent enough.", "I didn't want a pudding."]
    - ["Just an ordinary lunch.", "I wanted something plain and filling.", "I had no complaints.",
       "It was enough for me."]

- topic: detail
  about: ["dinner", "supper", "dine", "meal"]
  options:
    - ["A plain hot meal.", "It wasn't for any occasion.", "It was good enough.",
       "I didn't have a pudding."]
    - ["Just an ordinary meal, nothing fancy.", "I'm not a fussy eater.", "I ate most of it.",
       "I felt better for it."]

- topic: detail
  about: ["tea"]
  options:
    - ["Ordinary tea, nothing scented.", "I couldn't tell you the blend.",
       "It was hot, which is the main thing.", "I drink a good deal of it."]
    - ["Just everyday tea.", "I didn't want anything fancy.", "I've had better and worse.",
       "It always puts me right."]

- topic: detail
  about: ["coffee"]
  options:
    - ["Ordinary coffee, nothing fancy.", "I couldn't tell you what sort of beans.",
       "It woke me up a bit.", "I drink more of it than I should."]
    - ["Just a plain coffee.", "I'm not particular about it.", "It was drinkable.",
       "It's a habit with me."]

- topic: detail
  about: ["beer", "ale", "pint"]
  options:
    - ["An ordinary draught beer.", "I didn't notice whose brew it was.", "I didn't have much.",
       "I was perfectly sober."]
    - ["Just the everyday beer.", "It wasn't strong.", "I took it slowly.",
       "I'm not a great drinker."]

- topic: detail
  about: ["wine"]
  options:
    - ["An ordinary table wine.", "I didn't look at the label.", "I only had the one glass.",
       "I know very little about wine."]
    - ["An inexpensive wine, nothing special.", "I couldn't tell you the name or the year.",
       "One glass was enough.", "It didn't go to my head."]

- topic: detail
  about: ["water"]
  options:
    - ["Just plain water.", "There was nothing in it.", "I didn't want anything sweet.",
       "It did the job."]
    - ["Ordinary still water.", "I'm not particular about the kind.", "My throat was dry.",
       "I felt better for it."]

- topic: detail
  about: ["bath", "bathe"]
  options:
    - ["Just an ordinary hot bath.", "I used plain soap and nothing else.",
       "I like the water good and deep.", "I find it eases my back."]
    - ["A good soak.", "The water wasn't as hot as I'd have liked.",
       "There was no special reason for it.", "I nearly dozed off."]

- topic: detail
  about: ["shower"]
  options:
    - ["Just an ordinary shower.", "The water ran hot and cold, as usual.",
       "I washed my hair while I was at it.", "You can't hear much with the water running."]
    - ["A hot shower, nothing more.", "I only wanted to freshen up.", "I used plain soap.",
       "I felt better for it."]

- topic: detail
  about: ["shave", "haircut", "hair"]
  options:
    - ["Just the usual tidying up.", "It wasn't for any occasion.", "It was overdue.",
       "I look much the same for it."]
    - ["Only a bit of ordinary grooming.", "I didn't want anything different.",
       "I like to be presentable.", "It turned out well enough."]

- topic: detail
  about: ["dog"]
  options:
    - ["An ordinary brown dog, of no special breed.", "He's getting on in years.",
       "He stops to sniff at everything.", "He's no trouble."]
    - ["A black and white mongrel.", "She's middling in size.",
       "She pulls a bit, but she's good-natured.", "She hardly ever barks."]

- topic: detail
  about: ["cat"]
  options:
    - ["An ordinary tabby.", "She comes and goes as she pleases.", "She's fussy about her food.",
       "She's no trouble."]
    - ["A big black cat.", "He's getting on in years.", "He sleeps more than anything.",
       "He's friendly when it suits him."]

- topic: detail
  about: ["horse", "pony"]
  options:
    - ["A quiet brown mare.", "She's not young, and not fast.", "She gave no trouble.",
       "I'm no great judge of horses."]
    - ["A steady old grey.", "He goes at his own pace.", "He's good-tempered enough.",
       "He's nothing much to look at."]

- topic: detail
  about: ["bird", "duck", "pigeon", "birdwatch"]
  options:
    - ["Just the common sorts of bird.", "There was nothing rare.", "I didn't count them.",
       "I find them restful to watch."]
    - ["Ordinary birds, the kind you see anywhere.", "They were squabbling over scraps.",
       "I'm no expert on the species.", "They always cheer me up."]

- topic: detail
  about: ["fish", "angle"]
  options:
    - ["Just ordinary fish, nothing prized.", "There were none worth boasting of.",
       "I'm not sure of the different kinds.", "I'm no expert."]
    - ["Small fish, of the common sort.", "I couldn't tell you the weight.",
       "I've nothing to show for it now.", "I've had better luck."]

- topic: detail
  about: ["piano", "violin", "guitar"]
  options:
    - ["A few easy pieces that I know by heart.",
       "They're slow tunes, and I've forgotten their names.", "I always stumble at the same place.",
       "I only play for my own amusement."]
    - ["Scales, and then an old waltz.", "I couldn't tell you who wrote it.",
       "I'm badly out of practice.", "I learnt as a child."]

- topic: detail
  about: ["choir", "sing", "hymn"]
  options:
    - ["Old, familiar tunes, hymns mostly.", "I know them by the tune, not the title.",
       "I take the lower part.", "My voice is nothing special."]
    - ["A slow piece, and a couple of livelier ones.", "I couldn't tell you the composer.",
       "The high notes were beyond me.", "I sing for the pleasure of it."]

- topic: detail
  about: ["rehearse", "rehearsal", "practise", "practice"]
  options:
    - ["The same difficult passage, over and over.", "It's the middle part that gives trouble.",
       "It was better by the end.", "It isn't ready yet."]
    - ["Just a run through from the beginning.", "There were a few slips.",
       "There was nothing new to learn.", "It went about as well as usual."]

- topic: detail
  about: ["music", "concert", "song"]
  options:
    - ["Light, old-fashioned music.", "I couldn't give you the titles.",
       "I don't know who wrote it.", "I liked it well enough."]
    - ["Tuneful stuff, nothing heavy.", "I knew some of it by ear.",
       "Names of composers never stay with me.", "It put me in a good mood."]

- topic: detail
  about: ["opera", "ballet", "theatre", "theater"]
  options:
    - ["A comedy of mistaken identity.", "I've forgotten the title and the cast.",
       "It was a little long.", "It all ends in a wedding."]
    - ["A tragic love story.", "I couldn't name any of the performers.",
       "I lost the thread in the middle.", "The costumes were the best of it."]

- topic: detail
  about: ["dance"]
  options:
    - ["Just the ordinary dances, nothing showy.", "I only know a few steps.",
       "I couldn't name the tunes.", "My feet ached afterwards."]
    - ["The slower dances, mostly.", "I'm not much of a dancer.", "I kept time, more or less.",
       "I enjoyed it more than I expected."]

- topic: detail
  about: ["party", "reception", "celebration"]
  options:
    - ["An ordinary sort of party, with drinks and things to nibble.", "It was pleasant enough.",
       "I drank very little.", "Nothing happened that sticks in my mind."]
    - ["A fairly tame affair.", "It was mostly standing about.", "The food was nothing special.",
       "I'm not a great one for parties."]

- topic: detail
  about: ["meeting", "conference", "committee"]
  options:
    - ["Routine business, nothing out of the way.", "It was mostly going over old ground.",
       "Nothing much was decided.", "I didn't take notes."]
    - ["Ordinary matters of costs and arrangements.", "It was rather dull.",
       "There was no quarrel.", "I said very little."]

- topic: detail
  about: ["lecture", "lesson", "class"]
  options:
    - ["Something on history, of a general sort.", "It was about how people used to live.",
       "It was a bit dry.", "I didn't take notes."]
    - ["The basics, mostly going over old ground.", "I followed most of it.",
       "I couldn't repeat it to you now.", "It was useful enough."]

- topic: detail
  about: ["knit", "crochet"]
  options:
    - ["A scarf.", "It's plain grey wool.", "It's for myself, if I ever finish it.",
       "I dropped a stitch and had to go back."]
    - ["A pair of socks.", "They're dark blue.", "They're only for me.",
       "I've got as far as the first heel."]

- topic: detail
  about: ["sew", "darn", "stitch", "embroider"]
  options:
    - ["A hem that had come down, and a loose button.", "They were my own everyday things.",
       "I used ordinary dark thread.", "It's not neat, but it will hold."]
    - ["A worn place in a sleeve.", "It was an old thing of mine.",
       "The thread didn't quite match.", "I got it finished."]

- topic: detail
  about: ["polish"]
  options:
    - ["Just the things that had gone dull.", "I used a rag and ordinary polish.",
       "It wasn't for any occasion.", "They came up quite well."]
    - ["The usual bits and pieces that want a shine.", "They were overdue for it.",
       "It's mostly elbow grease.", "I find it rather soothing."]

- topic: detail
  about: ["sketch", "draw", "painting", "picture"]
  options:
    - ["A simple view, with some trees.", "It's only a small thing.", "The sky is the best part.",
       "It's of no value to anyone."]
    - ["A still life, a jug and some apples.", "The colours are rather muddy.",
       "It's no masterpiece.", "I like it all the same."]

- topic: detail
  about: ["paint", "decorate"]
  options:
    - ["Just a small piece of painting, nothing ambitious.", "I was using white, mostly.",
       "It wants going over again.", "I'm no great hand with a brush."]
    - ["A patch I'd been meaning to get on with.", "The main colour was a pale green.",
       "I didn't quite finish.", "I got a fair bit on my hands."]

- topic: detail
  about: ["photograph", "photo", "camera"]
  options:
    - ["Just ordinary views.", "It was whatever caught my eye.", "None of them was worth keeping.",
       "I'm only an amateur."]
    - ["Bits of buildings and sky, mostly.", "I wasn't after anything in particular.",
       "They didn't come out well.", "I haven't kept them."]

- topic: detail
  about: ["stamp", "coin", "collection"]
  options:
    - ["Common ones, nothing rare.", "They're from all over.", "They aren't worth much.",
       "I've never counted them."]
    - ["An ordinary, mixed lot.", "I like the designs more than anything.", "I'm no expert.",
       "They're in no sort of order."]

- topic: detail
  about: ["repair", "fix", "mend"]
  options:
    - ["A small job, a part that had worked loose.", "It was only wear and tear.",
       "It just wanted tightening.", "It's holding so far."]
    - ["Something that kept sticking.", "I cleaned it and gave it a drop of oil.",
       "I needed no special tools.", "It works better, if not perfectly."]

- topic: detail
  about: ["pack", "unpack", "suitcase", "luggage"]
  options:
    - ["Clothes and everyday things.", "There was nothing valuable.", "It all fitted, just about.",
       "I'm not a tidy packer."]
    - ["Just ordinary belongings.", "It was mostly clothes and a few books.",
       "It wasn't very heavy.", "I didn't make a list."]

- topic: detail
  about: ["weed", "prune", "dig", "plant", "mow", "gardening"]
  options:
    - ["Ordinary garden work, keeping things in check.", "The weeds had got ahead of me.",
       "I only did one corner.", "My back felt it afterwards."]
    - ["Just tidying the beds and the edges.", "It's mostly shrubs and a few flowers.",
       "I used the ordinary tools.", "There's plenty still to do."]

- topic: detail
  about: ["swim"]
  options:
    - ["Just gentle swimming, up and down.", "I do breaststroke, mostly.",
       "I didn't count how far.", "The water was cold at first."]
    - ["An easy swim, nothing strenuous.", "I'm not a strong swimmer.",
       "I stopped for a breather now and then.", "I felt better for it."]

- topic: detail
  about: ["jog"]
  options:
    - ["A gentle jog, nothing serious.", "I didn't measure the distance.",
       "I had to slow down once or twice.", "I do it to keep my weight down."]
    - ["An easy run, round and back.", "I don't time myself.", "I was well out of breath.",
       "I go when the mood takes me."]

- topic: detail
  about: ["cycle", "bike", "bicycle"]
  options:
    - ["An easy ride on an ordinary bicycle.", "It's an old black one.", "I don't go fast.",
       "It gave no trouble."]
    - ["Just steady pedalling, nothing sporting.", "The bicycle is green, and a bit rusty.",
       "I didn't measure the distance.", "The saddle is none too comfortable."]

- topic: detail
  about: ["gym", "exercise", "workout"]
  options:
    - ["Some stretching and a few light weights.", "I don't follow any set routine.",
       "I didn't overdo it.", "I was stiff afterwards."]
    - ["Ordinary exercises, bending and lifting and so on.", "I don't keep count.",
       "I'm not as fit as I should be.", "I worked up a bit of a sweat."]

- topic: detail
  about: ["pray", "prayer", "worship", "mass", "sermon"]
  options:
    - ["The usual prayers, nothing special.", "They were for health and patience, mostly.",
       "There was nothing weighing on me.", "It steadies me."]
    - ["Just the ordinary words I was brought up with.", "It was giving thanks as much as asking.",
       "I'm not as regular as I should be.", "I felt calmer afterwards."]

- topic: detail
  about: ["petrol", "fuel", "diesel"]
  years: [1900, 2200]
  options:
    - ["Just the ordinary fuel.", "The tank was getting low.", "I didn't fill it right up.",
       "I didn't keep a receipt."]
    - ["The usual sort, the cheapest.", "I don't like to run it down too far.",
       "I forget how much went in.", "I have no receipt for it."]

- topic: detail
  about: ["taxi", "cab"]
  options:
    - ["An ordinary cab.", "I didn't notice the number.", "I couldn't describe the driver.",
       "The fare was about what I expected."]
    - ["Just the first cab that was free.", "It was a dark colour, I think.",
       "I only saw the back of the driver's head.", "I have no receipt for the fare."]

- topic: detail
  about: ["window", "display"]
  options:
    - ["Just the usual things you'd see there.",
       "It was a bit of everything, none of it remarkable.", "Not one thing has stuck in my mind.",
       "I was only idly looking."]
    - ["Ordinary goods and odds and ends, nothing striking.", "I couldn't list them for you now.",
       "There was nothing I wanted.", "My mind was half elsewhere."]

- topic: detail
  about: ["bench"]
  options:
    - ["An ordinary wooden bench.", "It was just the nearest free one.",
       "I wanted to take the weight off my feet.", "It wasn't very comfortable."]
    - ["An old bench with iron ends.", "The paint was peeling.",
       "There wasn't much of a view from it.", "I was just letting my mind wander."]

- topic: detail
  about: ["weather"]
  options:
    - ["Just the ordinary ups and downs of the weather.", "It's been hard to know what to wear.",
       "I take no special interest in it.", "It's always something to say."]
    - ["Whether it would hold or turn.", "I'm usually wrong about it.", "Nothing depended on it.",
       "It's a safe subject."]

- topic: detail
  about: ["holiday", "vacation"]
  options:
    - ["Only a vague idea of getting away.", "I haven't fixed on a place or a date.",
       "Nothing is booked.", "It would have to be cheap."]
    - ["A short holiday, some time or other.", "I'd like somewhere quiet.",
       "I haven't done anything about it.", "It may well come to nothing."]

- topic: detail
  about: ["news"]
  options:
    - ["The ordinary news of the day.", "It was mostly prices and politics.",
       "Not one story has stuck.", "I don't follow it closely."]
    - ["Just general goings-on.", "None of it touched me personally.", "I forget the details.",
       "It's seldom cheerful."]

- topic: detail
  about: ["sight", "sightsee"]
  options:
    - ["The old buildings, mainly.", "I just went wherever looked interesting.",
       "I couldn't tell you what any of them are called.",
       "I liked the doorways and the rooftops best."]
    - ["The streets and the views, nothing in particular.", "I had no guide or map.",
       "I didn't pay to go into anything.", "It was pleasant, if not spectacular."]

- topic: detail
  about: ["head"]
  options:
    - ["Nothing in particular, just the clutter of an ordinary day.",
       "I wasn't worried about anything.", "My thoughts go round in circles when I'm tired.",
       "It helped a little."]
    - ["Small things, chores undone and so on.", "There was nothing serious on my mind.",
       "I get muzzy if I keep still too long.", "I felt clearer afterwards."]

- topic: detail
  about: ["air"]
  options:
    - ["I just wanted some fresh air in my lungs.", "I'd been feeling stuffy.",
       "I wasn't ill or upset.", "It did me good."]
    - ["Only a breath of air, nothing more.", "I'd come over a bit sluggish.",
       "I had no particular spot in mind.", "It woke me up."]

- topic: detail
  about: ["leg", "stretch"]
  options:
    - ["Just a bit of a stroll to loosen up.", "I get stiff if I sit too much.",
       "I wasn't heading anywhere special.", "My legs felt better for it."]
    - ["Only a little gentle exercise.", "My knees seize up if I don't move.", "I didn't go far.",
       "I do it whenever I feel the need."]

- topic: detail
  about: ["curious", "curiosity"]
  options:
    - ["I only wondered what there was to it.", "Nothing in particular set me off.",
       "I've always been a bit nosy.", "I was none the wiser afterwards."]
    - ["It was idle curiosity, about nothing definite.", "It just caught my attention.",
       "I wasn't expecting to find anything.", "It was less interesting than I'd thought."]

- topic: detail
  about: ["useful", "handy"]
  options:
    - ["I thought it might do for some odd job or other.", "I had no particular job in mind.",
       "I hate to pass up a serviceable thing.",
       "I've a cupboard full of things kept for the same reason."]
    - ["It seemed the sort of thing one is glad of sooner or later.", "I hadn't any plan for it.",
       "It was a whim, really.", "I'm a bit of a hoarder."]

- topic: detail
  about: ["need"]
  options:
    - ["Nothing definite; it was just in case.", "I like to be prepared.",
       "I had no particular use in mind.", "It's a habit of mine to hang on to things."]
    - ["Only some everyday use that might crop up.", "I couldn't tell you what, exactly.",
       "You always want a thing when you haven't got it.", "I hadn't given it much thought."]

- topic: detail
  about: ["forget"]
  options:
    - ["It was plain absent-mindedness.", "I simply never gave it a thought.",
       "I'm always doing that sort of thing.", "There was no reason behind it."]
    - ["It just slipped my mind.", "I'd meant to see to it, and didn't.",
       "You stop noticing what you've got on you.", "My memory isn't what it might be."]

- topic: detail
  about: ["scene", "scenery", "outing"]
  options:
    - ["I just wanted something different to look at.", "I was tired of the same four walls.",
       "I had no plan to speak of.", "It made a pleasant change."]
    - ["Only a break from the usual round.", "Nothing had happened to bring it on.",
       "I decided on the spur of the moment.", "I felt fresher for it."]

- topic: detail
  about: ["while"]
  options:
    - ["I just wanted a change from being indoors.", "I'd been feeling cooped up.",
       "I wasn't getting away from anything.", "It did me good."]
    - ["Only a bit of an airing.", "I was restless, for no real reason.",
       "I had nowhere special in mind.", "I felt more settled afterwards."]

- topic: detail
  about: ["trip"]
  options:
    - ["Just a small outing, nothing ambitious.", "I had no fixed plan.",
       "It was only for the change.", "I didn't want to spend much."]
    - ["A little jaunt, no more.", "There was no special occasion.",
       "It was a spur-of-the-moment idea.", "I don't get away often."]

- topic: detail
  about: ["rain"]
  options:
    - ["Just ordinary rain, enough to get wet in.", "I had no umbrella.",
       "I didn't want to catch a chill.", "I wasn't badly soaked."]
    - ["A passing wet spell.", "It caught me unprepared.", "I can't abide damp clothes.",
       "It eased off in the end."]

- topic: detail
  about: ["peace", "quiet"]
  options:
    - ["Just a rest from the ordinary noise of things.", "Nothing was troubling me.",
       "I like to hear myself think.", "I felt calmer for it."]
    - ["Only a bit of stillness.", "I wasn't getting away from anything in particular.",
       "I let my mind go blank.", "It did me good."]

- topic: detail
  about: ["polite"]
  options:
    - ["Just common courtesy.", "It would have been rude not to.", "I wasn't after anything.",
       "It's how I was brought up."]
    - ["Only the ordinary pleasantries.", "It costs nothing to be civil.",
       "There was no more to it than that.", "I couldn't give you the words now."]

- topic: detail
  about: ["browse"]
  options:
    - ["A bit of everything, household things mostly.", "I wasn't after anything in particular.",
       "Nothing really took my fancy.", "I like looking more than buying."]
    - ["Whatever was on show.", "I just drifted from one thing to the next.",
       "Not one thing has stuck in my mind.", "I didn't ask for any help."]

- topic: detail
  about: ["study", "revise"]
  options:
    - ["Some history, of a general sort.", "It's only for my own improvement.",
       "I was going over old ground.", "Not much of it went in."]
    - ["A bit of grammar and vocabulary.", "I'm trying to brush up a language.",
       "There's no examination at the end of it.", "I'm making slow progress."]

- topic: detail
  about: ["drive", "car", "van"]
  options:
    - ["Just an ordinary drive, nothing eventful.", "I took it steadily.",
       "The road was much as usual.", "I had no trouble on the way."]
    - ["A plain, dull bit of driving.", "I wasn't in any hurry.",
       "I didn't notice the other traffic much.", "I didn't count the miles."]

- topic: detail
  about: ["train", "railway", "metro", "subway"]
  options:
    - ["An ordinary stopping train.", "I couldn't tell you its exact time.",
       "It seemed to be running about as usual.", "I never keep tickets."]
    - ["Just the regular service.", "I didn't take note of the platform or the carriage.",
       "There was nothing remarkable about it.", "The fare wasn't much."]

- topic: detail
  about: ["bus", "tram", "coach"]
  options:
    - ["The ordinary service.", "I didn't take note of the number.",
       "It was about as punctual as they ever are.", "I never keep tickets."]
    - ["Just the regular one that goes that way.", "I couldn't tell you its exact time.",
       "I couldn't describe the driver.", "The fare wasn't much."]

- topic: detail
  about: ["boat", "ferry", "sail", "row"]
  options:
    - ["An ordinary sort of boat, nothing grand.", "I didn't notice a name on it.",
       "The water was fairly calm.", "I'm a reasonable sailor."]
    - ["A plain, workaday boat.", "It was white, and wanted painting.", "It rocked a bit.",
       "I don't know much about boats."]

- topic: detail
  about: ["wash", "rinse"]
  options:
    - ["Just an ordinary wash, with soap and water.", "It was only everyday dirt.",
       "It was due for doing.", "It all came clean enough."]
    - ["A routine bit of washing.", "There was no special reason for it.",
       "I used warm water and plain soap.", "I was glad to have it done."]

- topic: detail
  about: ["tidy", "sort", "declutter"]
  options:
    - ["Odds and ends that had piled up.", "It was mostly old papers and clutter.",
       "I didn't turn up anything interesting.", "It looks a bit better now."]
    - ["Just putting things back where they belong.", "I'd let it slide.",
       "I threw very little away.", "I didn't quite finish."]

- topic: detail
  about: ["write"]
  options:
    - ["Just a list of things to be done.", "It was only for myself.", "It was all small chores.",
       "I didn't keep it."]
    - ["A few rough notes, nothing important.", "They weren't meant for anyone.",
       "I crossed out more than I left.", "I've thrown them away since."]

- topic: detail
  about: ["game", "play"]
  options:
    - ["Just a simple game, nothing serious.", "I wasn't keeping score, so I can't say who won.",
       "There was no money on it.", "I'm not especially good."]
    - ["An easy, everyday sort of game.", "There was no winner to speak of.",
       "It's more luck than skill.", "I only play for amusement."]

- topic: detail
  about: ["wait", "queue"]
  options:
    - ["Just ordinary waiting about.", "I let my mind wander.", "I wasn't watching the clock.",
       "I'm fairly patient."]
    - ["Nothing but standing by, really.", "I didn't do anything to fill the time.",
       "It was dull, as waiting is.", "Nothing caught my attention."]

- topic: detail
  about: ["sleep", "nap", "doze", "insomnia"]
  options:
    - ["Just ordinary sleep, when it comes.", "Some nights it's slower to come than others.",
       "There was nothing on my mind.", "I don't take anything for it."]
    - ["The usual business of trying to drop off.", "I'm an uneven sleeper, and always have been.",
       "Nothing in particular was troubling me.", "My dreams never stay with me."]

- topic: detail
  about: ["rest", "lie"]
  options:
    - ["Just putting my feet up.", "I was a bit tired, that's all.", "I wasn't ill.",
       "I may have closed my eyes."]
    - ["Doing nothing at all, really.", "I'd run out of energy.",
       "I wasn't thinking about anything much.", "I felt better for it."]

- topic: detail
  about: ["unwind", "relax"]
  options:
    - ["Only from the ordinary wear of the day.", "Nothing had upset me.",
       "I get tense in the shoulders.", "It did the trick."]
    - ["Just from general tiredness.", "There was no special worry.",
       "I like to let my mind go slack.", "I felt easier afterwards."]

- topic: detail
  about: ["tired", "exhausted", "weary"]
  options:
    - ["Just everyday tiredness.", "It had been building up.", "I wasn't ill.",
       "It was nothing a rest wouldn't cure."]
    - ["A general heaviness, nothing more.", "I couldn't put it down to any one thing.",
       "I didn't take anything for it.", "I'm all right now."]

- topic: detail
  about: ["hungry"]
  options:
    - ["Just an ordinary appetite.", "I hadn't had much earlier.",
       "Anything plain would have done.", "I get short-tempered if I don't eat."]
    - ["I was peckish, that's all.", "It crept up on me.", "I wasn't craving anything special.",
       "It didn't take much to satisfy me."]

- topic: detail
  about: ["thirsty"]
  options:
    - ["Just a dry throat.", "I hadn't drunk much earlier.", "Anything wet would have done.",
       "It was soon put right."]
    - ["An ordinary thirst.", "Something salty had brought it on, I expect.", "I wasn't unwell.",
       "It didn't take much to quench it."]

- topic: detail
  about: ["cold"]
  options:
    - ["Just a bit of a chill.", "It had got into my hands and feet.",
       "I hadn't wrapped up enough.", "It passed off once I was warm."]
    - ["I was a little shivery, nothing worse.", "I feel the cold easily.",
       "Something hot generally puts it right.", "I'm fine now."]

- topic: detail
  about: ["fit", "fitness"]
  options:
    - ["Just keeping in reasonable shape.", "I'm not training for anything.",
       "I get short of breath if I let it slide.", "I'm not very regular about it."]
    - ["Only my general health.", "I sit too much.", "It wasn't on doctor's orders.",
       "It's doing some good, I think."]

- topic: detail
  about: ["overdue"]
  options:
    - ["Just something I'd been putting off.", "It was laziness, nothing more.",
       "Nothing bad had come of the delay.", "It had been nagging at me."]
    - ["A small chore I should have seen to sooner.", "I kept finding other things to do.",
       "There was no real deadline.", "I'm bad at that sort of thing."]

- topic: detail
  about: ["catch"]
  options:
    - ["Just the ordinary run of news, health and so on.", "There was nothing startling.",
       "Not much had changed.", "I've forgotten the particulars."]
    - ["Everyday matters, how things were going.", "None of it was important.",
       "It was all quite easy and pleasant.", "I couldn't repeat it word for word."]

- topic: detail
  about: ["walk", "stroll", "wander"]
  options:
    - ["Just a gentle wander.", "I had no particular goal.", "I didn't go any great distance.",
       "I wasn't thinking about much.", "Nothing caught my eye."]
    - ["An ordinary walk, at an easy pace.", "I went wherever my feet took me.",
       "I couldn't retrace it exactly.", "I like to keep moving.", "I saw nothing unusual."]

- topic: detail
  about: ["run"]
  options:
    - ["Just a steady trot, nothing athletic.", "I didn't measure the distance.",
       "I was soon out of breath.", "I'm no great runner."]
    - ["An ordinary bit of running.", "I wasn't going very fast.", "I got a stitch.",
       "My legs felt it afterwards."]

- topic: detail
  about: ["kitchen"]
  options:
    - ["Just the ordinary kitchen jobs: the stove, the sink and the floor.",
       "It was only everyday grease and crumbs.", "Hot water and soap is all I use.",
       "The stove is always the worst.", "There was no special reason for it."]
    - ["The usual things in a kitchen, the shelves and the table mostly.",
       "They were overdue for a wipe.", "Nothing had been spilt.", "I use a cloth and plain soap.",
       "It looks better for it."]

- topic: detail
  about: ["clean", "dust", "sweep", "scrub", "mop", "housework"]
  options:
    - ["Just a general going-over.", "It was only everyday dust and dirt.",
       "I used nothing special.", "It was due for doing."]
    - ["The ordinary cleaning, nothing thorough.", "I did the parts that show.",
       "Nothing had been spilt.", "It looks a bit better now."]

- topic: detail
  about: ["garden", "lawn", "allotment"]
  options:
    - ["Grass, some shrubs and a few flower beds.", "There's nothing unusual growing.",
       "There are always weeds.", "I don't know half the names of the plants."]
    - ["Ordinary garden things, roses and hedges mostly.", "It's a bit overgrown in the corners.",
       "It's at its best in early summer.", "I'm no expert gardener."]

- topic: detail
  about: ["church", "chapel", "cathedral", "mosque", "temple", "synagogue"]
  options:
    - ["Just some quiet reflection.", "I wasn't there about anything in particular.",
       "I'm not especially devout.", "I find it calming."]
    - ["Only being still with my thoughts.", "There was nothing weighing on me.",
       "I like the hush of such places.", "I felt better afterwards."]

- topic: detail
  about: ["sit"]
  options:
    - ["Just sitting and letting my mind wander.", "I wasn't thinking of anything much.",
       "I was glad to be off my feet.", "Nothing caught my attention."]
    - ["Nothing but taking my ease.", "I was gazing at nothing in particular.",
       "I may have been close to nodding off.", "It was comfortable enough."]

- topic: detail
  about: ["work", "job", "shift", "overtime"]
  options:
    - ["Routine work, the same as any other day.", "It was mostly catching up on small jobs.",
       "None of it was urgent.", "I got through a fair amount.", "It would bore you to hear it."]
    - ["The ordinary run of things that had piled up.", "There was nothing new or difficult.",
       "I took one job after another.", "I didn't quite finish.", "Not one task stands out."]

- topic: detail
  about: ["shop", "shopping"]
  options:
    - ["Everyday odds and ends, socks and soap and so on.", "I didn't have a list.",
       "I looked at more than I wanted.", "I wasn't out to spend much."]
    - ["Small household things.", "There was nothing I needed urgently.",
       "I was comparing prices, mostly.", "I'm a slow shopper."]

- topic: detail
  about: ["pass", "idle", "bored"]
  options:
    - ["Nothing in particular; I was at a loose end.", "I had nothing pressing to do.",
       "I wasn't expecting anything.", "It was better than being bored."]
    - ["Just filling a gap in the day.", "I had no plans to speak of.",
       "One thing was as good as another.", "I'm easily amused."]

- topic: detail
  about: ["break", "pause"]
  options:
    - ["Just a breather from the ordinary round.", "I'd begun to flag.", "Nothing had gone wrong.",
       "I felt fresher for it."]
    - ["Only a pause, from nothing very strenuous.", "I like to stop now and then.",
       "I didn't think about anything much.", "It set me up again."]

- topic: detail
  about: ["day"]
  options:
    - ["Just a bit of time to please myself.", "There was no special occasion.",
       "I had nothing planned.", "It made a change."]
    - ["An easy, aimless sort of day.", "It was a spur-of-the-moment thing.",
       "I didn't spend much.", "I enjoyed it in a quiet way."]

- topic: detail
  about: ["time", "past", "reminisce"]
  options:
    - ["Just how things used to be, in a general way.", "It wasn't about any one occasion.",
       "Everything seems to have been simpler then.", "I dare say memory improves it."]
    - ["Bygone days, nothing in particular.", "It's the small things one remembers.",
       "There was nothing painful in it.", "I don't dwell on the past as a rule."]

- topic: detail
  about: ["read"]
  options:
    - ["Just something light.", "It was whatever came to hand.", "Very little of it has stuck.",
       "I wasn't reading closely."]
    - ["Nothing heavy, just something to pass the time.", "I skimmed a good deal.",
       "I couldn't quote you any of it.", "It held my attention well enough."]

- topic: detail
  about: ["eat", "snack"]
  options:
    - ["Something plain and simple.", "I'm not a fussy eater.", "It was all right.",
       "I didn't have a great deal."]
    - ["Just ordinary food.", "I didn't give the choice much thought.", "It filled a gap.",
       "I had no complaints."]

- topic: detail
  about: ["drink"]
  options:
    - ["Just an ordinary drink.", "I didn't have much.", "It was what I generally have.",
       "I was perfectly sober."]
    - ["Nothing out of the ordinary, and not much of it.", "I took it slowly.",
       "It was pleasant enough.", "My head was quite clear."]

- topic: detail
  about: ["talk", "chat", "speak"]
  options:
    - ["Just small talk.", "None of it was important.", "It was all perfectly civil.",
       "I couldn't give you the exact words."]
    - ["Everyday things, this and that.", "It wandered from one subject to another.",
       "There was no argument.", "I've forgotten most of it."]

- topic: detail
  about: ["back", "return"]
  options:
    - ["Nothing special; it was simply time to be getting back.", "I'd had enough by then.",
       "I wasn't in any hurry.", "There was nothing I had to be back for."]
    - ["Only the ordinary business of getting back.", "I was beginning to tire.",
       "Nothing had happened to send me off.", "I had no plans for afterwards."]

- topic: detail
  about: ["home"]
  options:
    - ["Nothing out of the ordinary, just home and the usual routine.",
       "There was nothing special I had to be there for.", "I like my own comforts."]
    - ["Only the everyday things one goes home for.", "I had nothing in particular planned.",
       "It's where I'm most at ease."]
