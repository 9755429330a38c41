# Words that the thesaurus lacks, and that nobody would take for a name in the case.
- albeit although amid amidst amongst anyhow beneath cannot despite hence herself himself itself
- lest myself nevertheless nonetheless notwithstanding oneself ought ourselves shall themselves
- thereafter throughout underneath unless unlike whereas whereupon whilst yourself yourselves
- christmas diwali easter halloween hanukkah passover ramadan thanksgiving
- african american asian british chinese dutch english european french german greek indian irish
- italian japanese portuguese russian scottish spanish swiss victorian welsh
