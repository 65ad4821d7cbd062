"""The moves of coached games, each as far as a telling moment."""

FIFTH_ROUND = (
    "hide developing-world, hide space, hire education, pay, research developing-world education womens-health, pay, "
    "think-tank, end, syndicate 48, sell gold, fundraise, done, end, fundraise, done, syndicate 53, pay, end, "
    "hire labor-costs, commercialize 48 labor-costs regulation, cover 36, orient gold, end, "
    "commercialize 53 womens-health unemployment, pay, company protectionism, orient green, hire protectionism, "
    "syndicate 47, cover 47, surge 18, end, syndicate 14, done, commercialize 14 regulation unemployment, sell gold, "
    "cover 42, company womens-health, orient gold, end, commercialize 47 protectionism bad-roads, sell green, pay, "
    "choose 1, orient green, rehire protectionism, research developing-world protectionism aid-agency, pay, "
    "think-tank, end, fundraise, divest-employee first-world, done, fundraise, divest-patent gold, "
    "hire womens-health, end, hire regulation"
)
EIGHTH_ROUND = (
    f"{FIFTH_ROUND}, hire protectionism, import 24 first-world 0, end, syndicate 36, "
    "commercialize 36 womens-health unemployment, orient gold, rehire womens-health, pay, end, "
    "commercialize 18 bad-roads unemployment, sell green, pay, orient green, fundraise, "
    "divest-employee developing-world, divest-employee aid-agency, done, end, hire power-grid, fundraise, done, end, "
    "syndicate 24, commercialize 24 regulation unemployment, sell green, pay, choose 1, company regulation, "
    "orient green, rehire regulation, end, research developing-world womens-health unemployment, sell gold, "
    "patent orange, patent green, syndicate 39, pay, rehire womens-health, end, "
    "research first-world regulation unemployment, pay, patent blue, patent gold"
)
RESEARCH = "research developing-world protectionism aid-agency, sell green, pay"
NINTH_ROUND = (
    f"{EIGHTH_ROUND}, {RESEARCH}, patent gold, end, syndicate 56, commercialize 56 womens-health unemployment, "
    "calm 24 white blue, orient green, end"
)
TEAMS_THIRD_ROUND = (
    "hide developing-world, hide developing-world, hire protectionism, pay, fundraise, done, end, fundraise, done, "
    "hire bioethics, pay, end, hire open-source, pay, research cloud open-source unemployment, pay, think-tank, end, "
    "fundraise, done, hire education, pay, end, syndicate 47, done, done, fundraise, divest-employee cloud, divest-"
    "patent blue, done, end"
)

BEFORE_A_SURGE = (
    "hide first-world, hide developing-world, hire education, pay, research developing-world education womens-health, "
    "pay, think-tank, end, hire protectionism, pay, research developing-world protectionism aid-agency, pay, "
    "think-tank, end, syndicate 17, pay, commercialize 17 womens-health unemployment, pay, company launch-costs, "
    "orient gold, end, syndicate 97, done, surge 96, hire port-authority, pay, end, fundraise, divest-employee "
    "developing-world, done, hire launch-costs, pay, hire universities, sell blue, end, fundraise, done, "
    "commercialize 97 port-authority womens-health, pay, choose 1, end, fundraise, done, fundraise, done, end, "
    "syndicate 20, surge 23, fundraise, divest-syndication 20, divest-employee aid-agency, divest-syndication 96, "
    "done, hire labor-costs, pay, end, research first-world universities regulation, think-tank, import 25 space 0, "
    "end, commercialize 23 labor-costs power-grid, pay, choose 2, syndicate 57, surge 56, surge 13, end, "
    "lose-employee womens-health"
)
BEFORE_A_COSTLY_IDEA = (
    f"{BEFORE_A_SURGE}, "
    "syndicate 25, surge 31, fundraise, divest-syndication 31, divest-employee regulation, done, end, company "
    "labor-costs, commercialize 13 power-grid unemployment, company radiation, orient gold, placate 56 white, end"
)
BEFORE_A_RIVALS_FIFTH = (
    f"{BEFORE_A_COSTLY_IDEA}, "
    "fundraise, done, hire launch-costs, commercialize 25 launch-costs debris, orient gold, disrupt 43, company "
    "space-law, end, hire propellant, research space propellant space-law, patent gold, patent orange, end, syndicate "
    "31, surge 29, cover 29, surge 39, surge 76, done, end, end, company bandwidth, end, end, end, end, end, end"
)
AT_A_DISRUPTION = (
    "hide cloud, hide developing-world, hire education, pay, research developing-world education womens-health, pay, "
    "patent gold, patent orange, end, hire education, pay, research developing-world education aid-agency, pay, "
    "patent gold, patent gold, end, syndicate 33, pay, done, commercialize 33 womens-health unemployment, pay"
)
BEFORE_A_FALL = (
    "hide space, hide first-world, hire universities, pay, research first-world universities regulation, pay, "
    "think-tank, end, hire bioethics, pay, hire protectionism, pay, end, syndicate 17, pay, commercialize 17 "
    "regulation unemployment, pay, company launch-costs, orient orange, end, research first-world bioethics "
    "public-labs, pay, patent blue, patent green, fundraise, divest-employee public-labs, done, end, fundraise, "
    "divest-employee first-world, done, hire launch-costs, pay, hire regulation, sell orange, pay, end, syndicate "
    "100, pay, done, commercialize 100 protectionism bad-roads, company propellant, orient blue, end, fundraise, "
    "done, fundraise, done, end, fundraise, divest-employee bad-roads, done"
)
BEFORE_A_LAST_HIRE = (
    f"{BEFORE_A_FALL}, "
    "fundraise, done, end, company data-privacy, research first-world regulation unemployment, patent orange, patent "
    "gold, syndicate 51, sell blue, pay, done, end, hire propellant, pay, syndicate 93"
)
AT_A_FREE_PROBLEM = (
    f"{BEFORE_A_LAST_HIRE}, "
    "hire bioethics, end, commercialize 51 launch-costs debris, choose 2, orient orange, import 74 space 0, end, "
    "syndicate 1, done, fundraise, divest-syndication 1, divest-employee propellant, done, end, syndicate 74, "
    "commercialize 74 debris unemployment, company labor-costs, calm 51 white blue, orient orange, end, orient gold, "
    "research first-world bioethics regulation, pay, patent gold, patent orange, hire propellant, sell green, sell "
    "gold, pay, research space propellant radiation, end, rehire labor-costs, syndicate 61, commercialize 61 "
    "labor-costs power-grid"
)
BEFORE_A_RISKY_CARD = (
    "hide first-world, hide cloud, hire bioethics, pay, fundraise, done, end, hire education, pay, research "
    "developing-world education womens-health, pay, patent green, patent gold, end, research first-world bioethics "
    "regulation, pay, patent blue, patent orange, syndicate 86, pay, end, fundraise, done, hire bioethics, pay, end, "
    "commercialize 86 regulation unemployment, pay, choose 1, orient orange, rehire labor-costs, pay, end, research "
    "first-world bioethics regulation, pay, patent blue, patent gold, syndicate 73, sell gold, pay, end, syndicate "
    "63, pay, commercialize 63 labor-costs power-grid, sell orange, pay, company propellant, orient orange, end, "
    "company labor-costs, commercialize 73 womens-health unemployment, sell gold, pay, company bandwidth, orient "
    "green, fundraise, divest-employee regulation, divest-employee developing-world, done, end, import 95 first-world "
    "0, syndicate 95, end, fundraise, done, fundraise, done, end, company censorship, hire education, sell orange, "
    "pay, research developing-world education womens-health, sell orange, pay, patent green, patent blue, end, "
    "company launch-costs, hire radiation, pay, fundraise, done, end, fundraise, divest-employee womens-health, done, "
    "import 57 first-world 0, end, syndicate 76, pay, commercialize 76 radiation unemployment, company radiation, "
    "orient orange, end, hire power-grid, sell blue, pay, syndicate 57, end, fundraise, done, hire radiation, pay, "
    "research space radiation unemployment, pay, end, commercialize 57 power-grid unemployment, company data-privacy, "
    "orient blue"
)
BEFORE_A_DOOMED_GOAL = (
    "hide developing-world, hide first-world, hire bioethics, sell blue, research first-world bioethics regulation, "
    "think-tank, end, hire education, pay, research developing-world education womens-health, pay, patent gold, "
    "patent blue, end, syndicate 50, done, commercialize 50 regulation unemployment, company womens-health, orient "
    "blue, end, syndicate 9, pay, done, commercialize 9 womens-health unemployment, pay, company labor-costs, orient "
    "orange, end, fundraise, divest-employee first-world, done, fundraise, done, end, hire labor-costs, sell blue, "
    "pay, fundraise, divest-employee developing-world, done, syndicate 84, pay, surge 106, done, end"
)
BEFORE_A_PARTNERS_GOAL = (
    f"{BEFORE_A_DOOMED_GOAL}, fundraise, done, hire regulation, pay, end, commercialize 106 labor-costs power-grid, "
    "pay, solve earthbound, orient orange, syndicate 98, done, end, company bioethics"
)
BEFORE_AN_EXCHANGE = (
    f"{BEFORE_A_PARTNERS_GOAL}, syndicate 98, done, commercialize 98 regulation unemployment, orient orange, end, "
    "hire labor-costs, pay, commercialize 84 labor-costs regulation, use-splay, pay, solve earthbound, research "
    "first-world regulation unemployment, pay, patent gold, patent blue, end, syndicate 7, done, hire womens-health, "
    "sell blue, pay, research developing-world womens-health unemployment, patent orange, patent gold"
)
BEFORE_A_DOOMED_CLAIM = (
    f"{BEFORE_AN_EXCHANGE}, end, hire protectionism, sell blue, pay, research developing-world protectionism "
    "aid-agency, pay, patent blue, patent green, end, hire womens-health, sell blue, pay, research developing-world "
    "womens-health unemployment, patent blue, patent orange, hire bioethics, sell blue, pay, end, research "
    "developing-world aid-agency unemployment, sell blue, pay, think-tank"
)
WITH_ONLY_HEAT_TO_SPARE = (
    "hide developing-world, hide developing-world, hire launch-costs, pay, research space launch-costs radiation, "
    "pay, think-tank, end, hire protectionism, pay, research developing-world protectionism aid-agency, pay, patent "
    "blue, patent green, end, fundraise, divest-employee radiation, done, hire protectionism, pay, end, syndicate 82, "
    "hire labor-costs, pay, end, syndicate 38, done, commercialize 38 protectionism bad-roads, orient gold, choose 1, "
    "lose-employee aid-agency, end"
)
BEFORE_A_SPARE_SURGE = (
    "hide developing-world, hide developing-world, hire bioethics, pay, research first-world bioethics regulation, "
    "pay, think-tank, end, hire education, pay, research developing-world education womens-health, pay, patent "
    "orange, done, end, syndicate 46, commercialize 46 regulation unemployment, pay, cover 106, orient blue, end"
)
BEFORE_A_DOOMED_ABILITY = (
    "hide first-world, hide space, hire bioethics, pay, research first-world bioethics regulation, pay, patent green, "
    "patent blue, end, hire data-privacy, pay, research cloud data-privacy open-source, pay, think-tank, end, "
    "syndicate 70, sell blue, pay, commercialize 70 regulation unemployment, choose 1, orient blue, end, hire "
    "regulation, pay, syndicate 25, done, end, hire bioethics, research first-world bioethics public-labs, "
    "think-tank, end, fundraise, divest-employee open-source, done, fundraise, done, end, syndicate 74, fundraise, "
    "divest-employee first-world, done, end, company data-privacy, commercialize 25 regulation unemployment, orient "
    "gold, company propellant, hire protectionism, end, fundraise, done, fundraise, done, end, fundraise, "
    "divest-employee first-world, done"
)
WITH_A_PARTNER_NEARER_THE_END = (
    "hide cloud, hide first-world, hire bioethics, pay, research first-world bioethics regulation, pay, patent "
    "green, patent gold, end, hire education, pay, research developing-world education womens-health, pay, patent "
    "green, done, end, syndicate 57, commercialize 57 regulation unemployment, pay, company data-privacy, orient "
    "blue, end, syndicate 88, pay, fundraise, done, end, hire data-privacy, sell blue, pay, research cloud "
    "data-privacy open-source, patent green, patent gold, fundraise, divest-employee first-world, divest-employee "
    "open-source, done, end, commercialize 88 womens-health unemployment, choose 1, orient orange, syndicate 100, "
    "done, end, fundraise, divest-patent green, done, fundraise, done, end, fundraise, divest-employee "
    "developing-world, done, fundraise, done, end, hire protectionism, pay, syndicate 111, pay, done, end, "
    "fundraise, done, hire backbone, pay, end, commercialize 111 protectionism bad-roads, pay, solve "
    "disenfranchisement, disrupt 92, hire propellant, sell gold, sell gold, pay, end, company education, "
    "commercialize 100 backbone censorship, company propellant, orient blue, research cloud censorship unemployment, "
    "patent blue, patent gold, end, research space propellant radiation, patent green, patent orange, import 68 "
    "developing-world 0, end, hire propellant, sell blue, pay, research space propellant space-law, patent green, "
    "patent gold, fundraise, divest-employee cloud, divest-employee space-law, done, end, company launch-costs, hire "
    "bioethics, sell green, sell blue, pay, research first-world bioethics regulation, think-tank, end, company "
    "bandwidth, orient blue, disrupt 81, fundraise, done, syndicate 112, pay, end"
)
BEFORE_A_RASH_ENDING = (
    f"{WITH_A_PARTNER_NEARER_THE_END}, fundraise, divest-employee bad-roads, done, fundraise, done, end"
)
