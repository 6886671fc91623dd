# Dutch and Flemish. docs/languages.md explains the notation, and en/words.yaml each entry.

keywords: >-
  wek, wakker, alarm, herinner, remind, sluimer, snooz, notitie, noteer, noteren, aantekening,
  onthou, schrijf, geschreven, opsta, op sta, op te staan, sta ik, uit bed, uit mijn bed, vergeten,
  denken, waarschuw, verwittig, seintje, gemist, devkit, dev kit, dev-kit, open home, openhome, cpu,
  processor, wake up, alam, heriner, meld, bel me, bel mij, weker, uur slapen, uitslapen, laat me,
  laat mij, wake-up, uur is, allarm, alert, notificatie, op ben, ongedaan, draai
day_first: true
verb_final: true
twelve_is_noon: false
night_from: 19
room_of: (?:(?:\w*[Kk]amer) (?:van )?)?([A-Z]\w+?)(?:['’]?s? \w*[Kk]amer)?
ordinal_suffixes: e, de, ste
compound_endings: >-
  wekker, wekkers, alarm, alarmen, herinnering, herinneringen, ochtend, ochtenden, morgen,
  voormiddag, namiddag, middag, avond, avonden, nacht, vroeg, temperatuur, gebruik, belasting,
  status, instelling, instellingen, overzicht, lijst,
  half (een|twee|drie|vier|vijf|zes|zeven|acht|negen|tien|elf|twaalf)
misspelt: wekkers, alarm, minuten, dinsdag, woensdag, donderdag, herinner, herinnering, annuleer
spellings: {}
regions: {}

macros:
  minutes: minuut, minuten, min, minuutjes
  uur: uur, u, h
  me: me, mij, ons, mijzelf
  you: je, jij, u, ge, gij
  hour: "{h} [uur], {named_hour}"
  the: de, het, 't
  my: mijn, m'n, mn, onze, mijne
  this: deze, dit
  next: volgende, volgend, komende, komend, aanstaande, aankomende, aankomend
  through: tot, tot en met, t/m, tm
  thereof: eraan, er aan, daaraan
  other_kind: >-
    brand, rook, inbraak, inbrekers, beveiligings, veiligheids, huis, auto, deur, raam, gas, water,
    paniek, vals, loos, lucht, weer, storm, fiets, bewegings, koolmonoxide, bom, kook, eier, keuken,
    prijs, hitte, smog, terreur, garage
  list: >-
    boodschappenlijst[je], winkellijst[je], takenlijst, to do lijst, todo lijst, verlanglijst[je]
  note: "[nieuwe|korte|snelle] (notitie|aantekening)"
  private: privé, persoonlijke
  take: maak, schrijf, bewaar, voeg, neem, creëer
  wake_call: >-
    wektijd, wek tijd, wekkertijd, wekoproep, wekdienst, weksignaal, wekalarm, wake up call,
    wektelefoontje, wakeup call, wake upcall

placeholders:
  # As in "tegen zevenen".
  cardinal:
    {2: tweeën, 3: drieën, 5: vijven, 6: zessen, 7: zevenen, 8: achten, 9: negenen, 10: tienen,
     11: elven, 12: twaalven}
  ordinal: {}
  weekday:
    1: maandag, maandags, maandagen, maandagse
    2: dinsdag, dinsdags, dinsdagen, dinsdagse
    3: woensdag, woensdags, woensdagen, woensdagse
    4: donderdag, donderdags, donderdagen, donderdagse
    5: vrijdag, vrijdags, vrijdagen, vrijdagse
    6: zaterdag, zaterdags, zaterdagen, zaterdagse
    7: zondag, zondags, zondagen, zondagse
  month:
    1: januari
    2: februari, feb
    3: maart, mrt
    4: april, apr
    5: mei
    6: juni
    7: juli
    8: augustus, aug
    9: september, sep, sept
    10: oktober, okt
    11: november, nov
    12: december, dec
  unit:
    1: seconde, seconden, secondes, sec
    60: minuut, minuten, min, minuutje, minuutjes
    900: kwartier, kwartiertje, kwartieren
    3600: uur, uren, uurtje, uurtjes
    86400: dag, dagen
    604800: week, weken
    2629746: maand, maanden
    31556952: jaar, jaren
  measure:
    1: >-
      meter, kilometer, km, liter, ml, gram, mg, kilo, kg, euro, procent, graden
  named_hour: {12: middaguur, 24: middernacht}
  round: {}

time:
  clock:
    # "Om 8 uur 2 pillen" is not 8:02, so a single digit needs its zero.
    0: >-
      ({h}|{time}|{compact}) <uur>, {h} <uur> {mm}, {h} {mm} [uur], {h} [uur] nul {m},
      {m} [<minutes>] (over|na) <hour>, {less} [<minutes>] voor <hour>, een uur of {h},
      (12|twaalf) uur middernacht, tot ({h}|{time}) [uur] (slapen|uitslapen),
      (zeg|meld|vertel|laat) <me> [weten] (wanneer|als) het ({h}|{time}) uur is
    5: "{h} uur (5|vijf)"
    15: kwart (over|na) <hour>
    -15: kwart voor <hour>
    -30: >-
      half {h} [uur], {m} [<minutes>] (over|na) half {h}, {less} [<minutes>] voor half {h},
      een uur of half {h}, tot half {h} (slapen|uitslapen)
  half: {am: "a.m., am", pm: "p.m., pm"}
  exact: ""
  joined_half: {}
  part:
    morning: >-
      ['s] (ochtends|morgens|voormiddags) [vroeg], sochtends, smorgens, [in de|deze] (ochtend|voormiddag),
      (in de|deze) morgen, in de vroege (ochtend|morgen), vanochtend, vanmorgen, morgen vroeg, ochtenden
    noon: tussen de middag, (op|rond) de middag, lunchtijd
    afternoon: >-
      ['s] (middags|namiddags), smiddags, [in de|deze] (middag|namiddag), vanmiddag, van middag
    evening: "['s] avonds, savonds, [in de|deze] avond, vanavond, van avond, avonden"
    night: "['s] nachts, snachts, [in de|deze] nacht, vannacht, van nacht"
  day:
    -1: gisteren, gister
    0: >-
      vandaag, vanochtend, vanmorgen, vanmiddag, vanavond, vannacht, van (middag|avond|nacht),
      deze (ochtend|morgen|voormiddag|middag|namiddag|avond|nacht)
    1: morgen vroeg
    2: overmorgen
  tomorrow_or_morning: morgen
  weekday: {1: ma, 2: di, 3: wo, 4: do, 5: vr, 6: za}
  weak: ma, di, wo, do, vr, za, lunchtijd
  weekdays: "[van] {weekday} <through> {weekday2}"
  days:
    12345: >-
      werkdag[en], weekdag[en], schooldag[en], doordeweeks, doordeweekse [dag|dagen], door de week[s],
      (in|tijdens) de week, werkweek, ma [<through>] (vr|vrij)
    67: weekend[s|en], weekeinde[n]
    1234567: "[de] hele week, heel de week, (7|zeven) dagen (per|in de) week, alle dagen [van de week]"
  date: >-
    [de] {d} {month} [{year}], de {nth}, de {nth} van (de|deze) maand, de {nth} van {month}
  position: de {nth}
  span:
    week: deze week, [de] rest van (de|deze) week
    next_week: <next> week
    weekend: (dit|komend|komende|aanstaande|aankomend) weekend
    next_weekend: (volgend|volgende) weekend
    month: deze maand, [de] rest van de maand, {month}
    next_month: <next> maand
  duration:
    0: "{n} [extra] {unit}, {n} (<minutes>|uur|kwartier|kwartiertje) uit"
    0.5: "[een] (half|halve) {unit}, [een] half uur[tje] uit, {n} en een (half|halve) {unit}"
    1.5: (anderhalf|anderhalve) {unit}
    2.5: (tweeënhalf|tweeëneenhalf) {unit}
    3.5: (drieënhalf|drieëneenhalf) {unit}
  interval:
    0: om de {n} {unit}
    3600: om het uur, elk heel uur
    86400: dagelijks[e], ochtenden, avonden, (een|1) keer per dag
    172800: om de [andere] dag
    604800: wekelijks[e], (een|1) keer per week
    1209600: om de [andere] week, tweewekelijks[e]
    2629746: maandelijks[e], van (elke|iedere) maand
  repeating: >-
    maandags, dinsdags, woensdags, donderdags, vrijdags, zaterdags, zondags, maandagen, dinsdagen,
    woensdagen, donderdagen, vrijdagen, zaterdagen, zondagen, altijd, telkens, terugkerend[e],
    herhalend[e], herhaald[e], herhaal, herhaalt, herhalen
  unsupported: >-
    jaarlijks[e], {n} (keer|maal|dagen) (per|in de) (dag|week),
    (elke|iedere) ({nth}|laatste) {weekday}, [de] laatste dag van, om de {weekday},
    (even|oneven) weken, [de] ({nth}|laatste) {weekday} (van|in)
  zone: >-
    (new yorkse | londense | new york | tokio | los angeles | amerikaanse | engelse | britse |
    japanse | chinese | indiase | turkse | australische | surinaamse) tijd, tijdzone, gmt, utc
  vague: >-
    zonsopgang, zonsopkomst, zonsondergang, dageraad, kerst, kerstmis, kerstavond, pasen,
    pinksteren, sinterklaas, koningsdag, nieuwjaar, oudjaar, <next> dag, half, kwart,
    een paar {unit}, (dezelfde|zelfde) tijd, lokale tijd, feestdag[en], honderd, duizend,
    (iets|net|even|vlak) (voor|na|over), op (<my>|zijn|haar) (verjaardag|trouwdag|vrije dag),
    [de] dag (van|voor|na), hemelvaart, moederdag, vaderdag, valentijn,
    [het] (eind|einde) van de (week|maand)
  # "In" is also the particle of "instellen", and must not make "in voor 7 uur" seven hours.
  at: >-
    [in] om, [in] rond, tegen, omstreeks, rondom, ongeveer, precies, stipt, klokslag,
    niet later dan, uiterlijk [om]
  for: "[in] voor, [in] op"
  to: naar, [in] op, bij naar, om naar
  by: met, uit met
  of: van
  in: over, in, binnen, na
  on_day: "[in] op, <this>, aanstaande, komende, aankomende"
  from: van, vanaf, met ingang van
  starting: vanaf, met ingang van
  until: <through>
  through: tot en met, t/m, tm
  lasting: gedurende, tijdens
  this: <this>, aanstaande, komende
  every: elke, elk, iedere, ieder, alle
  next: <next>, eerstvolgende, vroegste
  before: voor, voordat, tussen, vooraf aan
  after: na, nadat
  earlier: eerder, vroeger, van tevoren, ervoor, vooraf, op voorhand
  later: later, erna, daarna, straks
  from_now: vanaf (nu|vandaag)
  apart: ertussen, interval
  except: behalve, uitgezonderd, maar niet, met uitzondering van
  and: en, &, of
  or: of
  times: keer, maal
  possessive: ""

cues:
  alarm: >-
    wekker, weker, wekkertje, alarm, alarmpje, alarmtijd, alarmklok, alarmsignaal, <wake_call>,
    wekker alarm, alarm wekker, (een tweede|een extra) (wekker|alarm),
    stel (<the>|<my>) (wekker|alarm) uit, alam, zet [<the>|<my>] (wekker|alarm) af,
    activeer (<my>|<the>) (wekker|alarm) (opnieuw|weer), allarm, wake up alarm
  alarms: >-
    wekkers, alarmen, alarms, wektijden, alarmtijden, wekkertijden, wekoproepen, alarmklokken,
    wake up calls, wakeup calls, leg (<my>|de) (alarmen|wekkers) uit
  same_in_plural: ""
  plural: ""
  recall: wat, hoe, wie, waar, welke, hoeveel, hoe laat
  reminder: herinnering, reminder, geheugensteuntje
  reminders: herinneringen, reminders
  wake: >-
    (wek|wekt|wek <you>) <me>, wek, wekt, [te] wekken, gewekt [worden|word], wakker [te] maken,
    wakker gemaakt [worden], wakker (maakt|bellen|roepen), (haal|bel) <me> uit [mijn] bed,
    maak <me>, roep <me>, uitslapen, (maak|maakt) (<me>|mijn) [niet] wakker, maakt <me>,
    uit [mijn] bed halen
  remind: >-
    (herinner|herinnert) <me> [<thereof>|er], herinner, [<thereof>] [te] herinneren,
    herinnerd [worden], help <me> [<thereof>] [te] (herinneren|onthouden|denken),
    laat <me> niet vergeten, doe <me> (er|<thereof>) [denken], [<thereof>] doen denken,
    herinner <me> [er] niet (meer|aan), heriner <me>
  rise: >-
    opstaan, op [te] staan, opsta, wakker [te] (worden|zijn), wakker (word|ben), wakker, sta ik,
    uit [mijn] bed, tot ({h}|{time}|half {h}) [uur] (slapen|uitslapen), op ben
  alert: >-
    (waarschuw|verwittig|alarmeer) <me>, waarschuwen, verwittigen, geef [<me>] een seintje,
    (meld|bel) <me>, [een] (melding|waarschuwing), [een] (alert|notificatie),
    (zeg|meld|vertel|laat) <me> [weten] (wanneer|als) het ({h}|{time}) uur is
  waking: <wake_call>, wake up alarm
  may_be_security: alarm
  clock_word: wanneer, hoe laat, welke tijd
  foreign: >-
    <other_kind> (alarm|alarmen|wekker|wekkers), (kook|eier|keuken)wekker[s], alarmsysteem,
    alarminstallatie, alarm (systeem|installatie|code|paneel), alarmcode, alarmpaneel,
    alarmcentrale, alarmnummer, op scherp, afwezig, (thuis|nacht|afwezig)modus, alarm (erop|eraf),
    (wekker|alarm) (lamp|licht|radio), (op|aan|van|in) [<the>|<my>] <list>,
    (pc|computer|laptop|tv|server) (wakker|wekken), harder, zachter, luider, (je|zich) herinneren,
    herinnert <me> aan, onthoud (dit|deze) (nummer|liedje|lied|plek|locatie|zender),
    (ben|bent) <you> wakker, (album|liedje|nummer|film|boek) (herinnering|herinneringen),
    word wakker, maak <me> (aan het|een), onthoud hoe, (wekker|alarm|wek) afspeellijst,
    over (het weer|het nieuws|het verkeer), (je|jouw) (mooiste|favoriete) herinnering,
    onthoud (dit|deze) (track|song), herinner (je|u) (je|zich|nog|jij|mijn|dit|deze|dat)
  other_domain: >-
    speel, spelen, afspelen, draai, lied, liedje, film, koop, kopen, bestel, bestellen, stuur,
    verstuur, sms, app, mail, e mail, email, bericht[je], vertaal, betekent, wie, waarom, timer,
    timers, prijs, kost, recept, nieuws, weerbericht, (het|voor) weer, hoe (zet|stel) (ik|je),
    tweet, zeg tegen, vraag, bel, antwoord, album, afspeellijst,
    zeg <my> (vrouw|man|moeder|vader|zoon|dochter|vriend|vriendin|baas),
    en herinner (hem|haar|hen|ze), hoe schrijf je, meld <me> (aan|af), bel <me> een, beste, je je
  timer: timer, timers
  other_list: (op|aan|in) [<the>|<my>] (<list>|lijst|agenda|kalender|afspeellijst) [toe]

  set: >-
    zet, zetten, te zetten, stel, instellen, in [te] stellen, maak, maken, aanmaken, creëer,
    creëren, plan, plannen, inplannen, programmeer, programmeren, plaats, start, regel, set
  add: voeg, toevoegen, toe [te] voegen
  want: >-
    nodig, wil, wilde, willen, graag, moet, moeten, (geef|stuur) <me>, zorg [ervoor] [dat],
    zorgen [dat], laat, verplicht, (hoef|hoeft), haal <me>
  new: nieuw, nieuwe, extra
  "on": activeer, activeren, inschakelen, aanzetten, aan [te] zetten, aandoen
  resume: >-
    (weer|terug|opnieuw) (aan|aanzetten|inschakelen|activeren), heractiveer, heractiveren, hervat,
    hervatten, activeer (<my>|<the>) (wekker|alarm) (opnieuw|weer)
  "off": >-
    uit, uitzetten, afzetten, uitschakelen, uitdoen, (uit|af) [te] (zetten|schakelen|doen),
    deactiveer, deactiveren, uitgezet, uitgeschakeld, afgezet, gedeactiveerd, zet af, af voor,
    herinner <me> [er] niet (meer|aan), heb ik niet [meer] nodig,
    zet [<the>|<my>] (wekker|alarm) af, blokkeer, blokkeren, ontkoppel
  stop: >-
    stop, stoppen, stopzetten, stop met, stil, stilte, (hou|houd) [ermee|daarmee|maar] op, ophouden,
    genoeg, beëindig, beëindigen, demp, dempen, zwijg, (kop|mond) dicht, (hou|houd) je (kop|mond),
    kappen, klaar, sluit, afsluiten, sst, (hou|houd) (alsjeblieft|nu|eens) op, sluiten, zwijgen,
    (hou|houd) nou op
  cancel: >-
    annuleer, annuleren, geannuleerd, cancel, cancelen, afzeggen, afbreken, breek, opheffen, hef,
    annuleert, anuleer, anuleren, annulering, herroep, intrekken, trek, afgelasten, afblazen,
    geschrapt
  delete: >-
    verwijder, verwijderen, verwijderd, wis, wissen, gewist, schrap, schrappen, weg, weghalen,
    weggooien, wegdoen, eraf, eruit, vergeet, delete, deleten, leeg, leegmaken, ongedaan, kwijt,
    elimineer, verwijdert, voltooid, afvinken, dood, kill, ruim, opruimen, overbodig, vervallen,
    schaf, afschaffen, verwijdering, wegnemen, leeghalen, elimineren, maar zitten
  skip: >-
    sla, overslaan, over [te] slaan, negeer, negeren, skip, skippen, opschorten, schort, uitslapen,
    (maak|maakt) (<me>|mijn) niet wakker
  unskip: "[toch] niet [meer] overslaan, overslaan (ongedaan maken|annuleren)"
  pause: pauzeer, pauzeren, pauze
  snooze: >-
    snooze, snoozen, snoozeknop, snoozefunctie, snoozestand, snoozetijd, sluimer, sluimeren, sluimerstand,
    sluimerknop, sluimerfunctie, sluimermodus, sluimertijd
  change: >-
    verander, veranderen, wijzig, wijzigen, verzet, verzetten, verplaats, verplaatsen, verschuif,
    verschuiven, aanpassen, aan [te] passen, bewerk, bewerken, update, updaten, bijwerken, vervang,
    vervangen, reset, resetten, corrigeer, bij naar, maak van, om naar
  # "Pas ... aan" is here because `change` with the particle "aan" would mean to switch on.
  postpone: >-
    uitstellen, uit [te] stellen, uitstel, stel uit, stel (<the>|<my>) (wekker|alarm) uit, uit met,
    {n} (<minutes>|uur|kwartier|kwartiertje) uit, [een] half uur[tje] uit, verleng, verlengen,
    verlaat, verlaten, vertraag, schuif, opschuiven, pas
  advance: vervroeg, vervroegen, verkort, verkorten, naar voren
  sooner: naar voren
  back: terug, naar achteren
  recurring: terugkerend, herhalend
  rename: hernoem, hernoemen, de naam van
  repeat: herhaal, herhalen
  rings: >-
    afgaan, afgaat, af [te] gaan, (af|over) gaat, gaat af, overgaan, aflopen, afloopt, rinkelen,
    rinkelt, klinken, klinkt, piepen, (keer|opnieuw|weer|nogmaals) af, af laten gaan, laten afgaan
  ask: >-
    wat, welk, welke, wanneer, waar, waaraan, waarvoor, hoe laat, hoelaat, hoe vaak, welke tijd,
    toon, tonen, zien, weergeven, weer [te] geven, geef, geef <me> (<my>|<the>|al|alle), lijst,
    overzicht, lees, voorlezen, noem, opnoemen, som, opsommen, vertel, vertellen, zeg, zeggen,
    controleer, controleren, check, checken, kijk, kijken, bekijk, bekijken, nakijken, bevestig,
    bevestigen, weten, horen, status, instellingen, (heb|had) ik, hebben we, (heb|hebt|heeft) <you>,
    (is|zijn|staat|staan) er, open, zoek, vind, informatie, info, details, informeer, beschrijf,
    vermeld, hoe (staat|zit) het, of (er|ik), bevestiging, laat zien, laat <me> (zien|weten),
    waarom (is|ging|gaat), hoe vroeg, ga na, hoe lang, hoelang, al (gezet|ingesteld),
    leg (<my>|de) (alarmen|wekkers) uit, hoe (is|zijn), verifieer, verifiëren, hadden we,
    update <me>, ik vraag me af, overloop, benoem, inzien, raadpleeg, nagaan, doornemen, achterhaal,
    bevestigt, toont, vertelt, herzie
  count: hoeveel, hoe veel, aantal
  time_left: hoe lang, hoelang, hoeveel (tijd|minuten|uur), resterende tijd
  missed: gemist, gemiste, verslapen, wat heb ik gemist, heb ik (iets|wat) gemist
  what_missed: wat heb ik gemist, heb ik (iets|wat) gemist
  at_start:
    ask: >-
      is, zijn, was, waren, staat, staan, gaat, gaan, word, wordt, worden, werd, zal, ben, loopt,
      bestaat, bestaan, heb, klopt, kloppen
    add_note: notitie
  at_end:
    "on": aan
    "off": af
  separable: zeg, zeggen
  awake: >-
    [ik] ben [al|nu] (wakker|op|opgestaan), ik sta [al|nu] op, ja ja, (het is|'t is|is) [al] goed
  doze: >-
    nog niet, nu niet, laat <me> [nog] [even] (slapen|liggen), nog (even|eventjes|effe|efkes|wat),
    nog een paar <minutes>, verder slapen, doorslapen, zo meteen, niet nu, dutten, dommelen,
    nog maar (even|een paar <minutes>)
  more: nog, meer, langer, extra, erbij, "{n} extra {unit}"
  again: opnieuw, nogmaals, nog (een keer|eens|een keertje), weer, (keer|opnieuw|weer|nogmaals) af

  all: alle, al, alles, allemaal, beide, allebei, elke
  last: laatste, vorige, nieuwste, recentste, meest recente, laatst
  only: alleen, enkel, eenmalig, eenmalige, deze keer, voor een keer
  instead: in plaats van, ipv, i.p.v., in plaats daarvan
  one: ""
  not: niet, niet meer, nooit, maar niet
  none: geen
  article: een, 'n, enige, ne, nen
  definite: <the>, <this>, die, huidige, bestaande, de {nth}
  mine: <my>
  in_place: in, op, voor
  here: hier
  everywhere: overal, (alle|elke) (kamer|speaker)[s], (het hele|heel het) huis
  household: iedereen, in huis
  rouse: wek, herinner
  about: aan, om, over, eraan
  that: dat, aan dat, met de tekst, schrijf op dat
  named: genaamd, met de (naam|titel), met als (naam|titel), met het label, noem (hem|het|die|deze)
  as: als, in
  condition: als, wanneer, zodra, indien
  because: want, omdat, zodat
  clause: en, maar, dan, want, dus
  polite: >-
    alsjeblieft, alstublieft, aub, a.u.b., svp, bedankt, dank (je|u) [wel], dankjewel, merci, hé, hey, hoi,
    hallo, oké, ok, (kun|kan|kunt|wil|wilt|zou|zoudt) <you>, voor (me|mij), alexa, siri, google, jarvis,
    nabu, vergeet niet, even, eens, is het mogelijk [om], eh, ehm, hm, hmm
  filler: >-
    ik, me, mij, je, jij, u, ge, we, wij, ons, hem, ze, er, is, zijn, was, ben, heb, hebt, heeft,
    hebben, word, wordt, worden, zal, zou, kan, kunnen, mag, nu, momenteel, op dit moment, ook,
    toch, wel, ja, gewoon, net, zojuist, hier, tijd, tijden, tijdstip, klok, gezet, gezette,
    ingesteld, ingestelde, gepland, geplande, actief, actieve, ingeschakeld, ingeschakelde,
    geactiveerd, aangezet, gemaakt, toekomstige, staat, staan, gaat, gaan, ga, af, toe, doe, doen,
    schakel, haal, gooi, druk, laten, wees, zo, hoe, iets, lang, permanent, meteen, direct, slapen,
    vroeg, lawaai, herrie, geluid, ding, 's, denken, liever, moest, nou, ermee, gepiep, gerinkel,
    dan (normaal|anders|gewoonlijk), ff, effe, te, hij, indrukken, stomme, rot, irritante,
    vanaf nu, voortaan

  "yes": >-
    ja, jawel, jazeker, jep, zeker, klopt, precies, oké, ok, goed, prima, graag, doe maar, natuurlijk,
    in orde, akkoord, inderdaad
  "no": nee, neen, liever niet, zeker niet, doe maar niet, laat (staan|ze staan|hem staan)
  never_mind: laat maar [zitten], vergeet het [maar], niets, niks, geen [enkele], geen van beide[n]
  undo: ongedaan, draai [dat|het] terug
  done: voltooid, afvinken
  unhandled: telefoon, beltoon
  correct: sorry, liever, toch, ik (bedoel|bedoelde), doe maar, maak er
  too: ook, nog (een|eentje), hetzelfde

  devkit: devkit, devkits, dev kit, [open home|openhome] (devkit|dev kit), open home, openhome
  processor: cpu, processor
  metric:
    cpu: cpu, processor, belast, hoe druk
    memory: geheugen, werkgeheugen, ram
    temperature: temperatuur, heet, warm, graden, oververhit
    uptime: uptime, looptijd, hoe lang, hoelang, sinds wanneer, opgestart, herstart is
    wifi: wifi, wi fi, netwerk, verbonden, verbinding, signaal, signaalsterkte, online, internet
    disk: schijf, schijfruimte, opslag, opslagruimte, ruimte, sd kaart
    health: in orde, gezond, gezondheid, probleem, problemen, oké, ok, mis, storing[en], alles goed
    all_stats: >-
      status, statistieken, waarden, meetwaarden, overzicht, samenvatting, rapport,
      (vertel|geef|toon) <me> alles
  reading_word: >-
    vrij, vrije, gebruikt, gebruik, beschikbaar, verbruikt, belasting, draait, hoog, vol, sterk, apparaat,
    systeem, procent
  how_is: hoe (gaat|is|staat) het
  control: herstart, herstarten, opnieuw opstarten, volume, verbind, verbreek, wachtwoord, schakel
  weather: buiten, binnen, hierbinnen, verwarming, thermostaat, kamer, huis

  note: notitie, aantekening
  notes: notities, aantekeningen, notitieboek[je]
  noted: genoteerd, opgeschreven
  add_note: >-
    <take> [een] [<private>] <note> [toe|aan], <take> [een] privénotitie,
    nieuwe [<private>] notitie, noteer, onthoud, onthou, [een] notitie (maken|toevoegen), noteren,
    onthouden, schrijf op dat, schrijf (dit|even|het volgende) op
  note_lead: dat, alsjeblieft, even, voor (me|mij), het volgende, privé
  write: schrijf, voeg, zet, bewaar
  into_notes: "[toe] (in|aan|bij) (<my>|de) [<private>] notities [toe]"
  note_topic: over, met, betreffende
  private: >-
    <private>, <take> [een] <private> <note> [toe|aan], <take> [een] privénotitie,
    nieuwe <private> notitie, [toe] (in|aan|bij) (<my>|de) <private> notities [toe]
