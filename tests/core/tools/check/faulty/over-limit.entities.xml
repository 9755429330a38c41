<!DOCTYPE story [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]> <!-- expect: over-limit -->
<story>&b;</story>
