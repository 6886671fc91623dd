# German. docs/languages.md explains the notation, and en/words.yaml each entry.

keywords: >-
  weck, alarm, erinner, schlummer, snooz, notiz, notier, merk, schreib, aufsteh, aufzusteh, wach,
  stehe ich, aus dem bett, warne mich, verpasst, bescheid, devkit, dev kit, dev-kit, open home,
  openhome, cpu, prozessor, schlafen, nicht vergessen, uhr ist, benachrichtig, warnung, weker,
  allarm, ruf mich, rückgängig, rueckgaengig
day_first: true
verb_final: true
twelve_is_noon: false
night_from: 19
room_of: (?:(?:\w*[Zz]immer) (?:von )?)?([A-ZÄÖÜ]\w+?)(?:['’]?s?[ -]\w*[Zz]immer)?
ordinal_suffixes: ., te, ten, ter
compound_endings: >-
  wecker, weckern, weckers, alarm, alarme, erinnerung, erinnerungen, morgen, früh, vormittag,
  nachmittag, mittag, abend, nacht, stunde, uhr, temperatur, auslastung, status, einstellung,
  einstellungen, übersicht, situation, stellen, stündchen
misspelt: wecker, alarm, minuten, dienstag, donnerstag, mittwoch, erinnere, erinnerung
spellings: {ä: ae, ö: oe, ü: ue}
regions: {}

macros:
  minutes: minute, minuten, min
  me: mich, uns
  hour: "{h} [uhr], {named_hour}"
  the: der, die, das, den, dem, des
  my: mein, meine, meinen, meinem, meiner, meines, unser, unsere, unseren, unserem
  a: ein, eine, einen, einem, einer, eines, ne, nen, ner
  this: diese, dieser, diesen, diesem, dieses
  next: nächste, nächster, nächsten, nächstes, kommende, kommender, kommenden, kommendes
  e: e,
  other_kind: >-
    feuer, rauch, einbruch, einbruchs, sicherheits, haus, auto, tür, fenster, gas, wasser, panik,
    fehl, probe, katastrophen, unwetter, diebstahl, bewegungs, bomben, flieger, brand, garagen,
    eier, koch, küchen, kurzzeit, preis, sturm, wetter, hitze, erdbeben, baby
  list: einkaufsliste, einkaufszettel, to do liste, todo liste, aufgabenliste
  note: "[neue|kurze|kleine] notiz"
  take: mach<e>, erstell<e>, schreib<e>, speicher<e>, nimm, leg<e>, hinterlass<e>
  wake_call: >-
    weckruf, weckanruf, weck ruf, weckrufs, weckdienst, wecksignal, weckton, weckfunktion,
    weckalarm, weckzeit, weck zeit, aufwachzeit, (wach auf|aufwach|weck) alarm, weckung,
    weckauftrag, weckeintrag, weckplan, weckerstellung

placeholders:
  cardinal: {2: zwo}
  ordinal: {7: "siebente, siebenten"}
  weekday:
    1: montag, montags, montage, montagen
    2: dienstag, dienstags, dienstage, dienstagen
    3: mittwoch, mittwochs, mittwochen
    4: donnerstag, donnerstags, donnerstage, donnerstagen
    5: freitag, freitags, freitage, freitagen
    6: samstag, samstags, samstage, samstagen, sonnabend, sonnabends
    7: sonntag, sonntags, sonntage, sonntagen
  month:
    1: januar, jänner
    2: februar, feber
    3: märz
    4: april
    5: mai
    6: juni
    7: juli
    8: august
    9: september
    10: oktober
    11: november
    12: dezember
  unit:
    1: sekunde, sekunden, sek
    60: minute, minuten, min, minütchen
    3600: stunde, stunden, std, stündchen
    86400: tag, tage, tagen
    604800: woche, wochen
    2629746: monat, monate, monaten, monats
    31556952: jahr, jahre, jahren
  measure:
    1: >-
      meter, kilometer, km, liter, ml, gramm, mg, kilo, kg, euro, franken, prozent, grad
  named_hour: {24: mitternacht}
  round: {}

time:
  clock:
    # "Um 20 Uhr 2 Tabletten" is not 20:02, so a single digit needs its zero.
    0: >-
      ({h}|{time}|{compact}) (uhr|h), {h} {mm} [uhr], {h} uhr null {m},
      (wenn|wann|sobald) es ({h}|{time}) [uhr] ist, {m} [<minutes>] nach <hour>,
      {less} [<minutes>] vor <hour>, {h} (uhr|h) {mm}, {h} uhr und {m} [<minutes>],
      bis ({h}|{time}) [uhr] schlafen,
      (sag<e> mir|lass<e> <me> wissen) (wenn|wann|sobald) es ({h}|{time}) [uhr] ist
    5: "{h} uhr (5|fünf)"
    15: "[ein] viertel (nach|ab|über) <hour>"
    -15: "[ein] viertel vor <hour>, (dreiviertel|drei viertel) {h} [uhr]"
    -30: >-
      1/2 {h}, halb {h} [uhr], {m} [<minutes>] nach halb {h}, {less} [<minutes>] vor halb {h},
      bis halb {h} schlafen
    -45: viertel {h}
  half: {am: a.m., pm: "p.m., pm"}
  exact: ""
  joined_half: {}
  part:
    morning: >-
      morgens, früh, in der (früh|frühe), am [frühen] (morgen|vormittag), vormittag[s], frühmorgens,
      (den|diesen|<next>) morgen, morgendliche[n|r]
    noon: "[am|zu] mittag, mittags"
    afternoon: "[am|diesen] nachmittag, nachmittags"
    evening: "[am|diesen] abend, abends"
    night: "[in der|diese] nacht, nachts"
  day:
    -1: gestern
    0: heute, heut, heutige[n|r], diesen (morgen|nachmittag|abend), diese nacht
    1: morgige[n|r], <next> morgen
    2: übermorgen
  tomorrow_or_morning: morgen
  weekday: {1: mo, 2: di, 3: mi, 4: do, 5: fr, 6: sa}
  weak: mo, di, mi, do, fr, sa
  weekdays: "[von] {weekday} bis [einschließlich] {weekday2}"
  days:
    12345: >-
      werktag[s|e|en], wochentag[s|e|en], arbeitstag[s|e|en], schultag[e|en], unter der woche,
      mo [bis] fr, werktäglich[e|en]
    67: wochenende[n], wochenends, wochenend
    1234567: "[die] ganze woche, (7|sieben) tage (die|in der|pro) woche, (alle|allen) tage[n]"
  date: >-
    [den|dem] {d} {month} [{year}], (am|den|dem|zum) {dotted}, (den|dem) {nth}, am {nth},
    am {d} {month} [{year}]
  position: den {nth}, dem {nth}
  span:
    week: <this> woche, [den] rest der woche
    next_week: <next> woche
    weekend: <this> wochenende, kommende[s|n] wochenende
    next_weekend: nächste[s|n] wochenende
    month: <this> monat, {month}
    next_month: <next> monat
  duration:
    0: "{n} [weitere|weiteren] {unit}, {n} {unit} lang, für {n} <minutes> aussetzen"
    0.25: "[<a>] viertel {unit}"
    0.5: "[<a>] (halbe|halben) {unit}, {n} (einhalb|ein halb|und eine halbe) {unit}"
    0.75: "[<a>] (dreiviertel|drei viertel) {unit}"
    1.5: (anderthalb|eineinhalb) {unit}
    2.5: zweieinhalb {unit}
    3.5: dreieinhalb {unit}
  interval:
    3600: stündlich[e|en|er]
    86400: täglich[e|en|er], jeden tag, einmal am tag
    172800: jeden zweiten tag
    604800: wöchentlich[e|en|er]
    1209600: jede zweite woche, jeden zweiten, vierzehntägig
    2629746: monatlich[e|en|er], (jedes|jeden) monats
  repeating: >-
    montags, dienstags, mittwochs, donnerstags, freitags, samstags, sonnabends, sonntags, montagen,
    dienstagen, donnerstagen, freitagen, samstagen, sonntagen, immer, wiederkehrende[n|r],
    wiederholende[n|r], regelmäßig[e|en]
  unsupported: >-
    jährlich, zweimal (am tag|täglich), jeden (ersten|dritten|letzten) {weekday},
    {n} tage (die|in der|pro) woche, (am|den) ({nth}|letzten) {weekday} (im|des)
  zone: >-
    (new yorker | londoner | pariser | moskauer | new york | tokio | los angeles | ostküsten |
    westküsten | amerikanischer | englischer | britischer | japanischer | chinesischer | indischer |
    türkischer | australischer) zeit, ostküstenzeit, westküstenzeit, zeitzone, gmt, utc
  vague: >-
    sonnenaufgang, sonnenuntergang, tagesanbruch, morgengrauen, weihnachten, ostern, silvester,
    neujahr, heiligabend, <next> tag, halb, viertel, ein paar {unit},
    (gleiche|gleichen|selben) zeit, ortszeit, feiertag[s|e|en], ferien, hundert, tausend,
    kurz (vor|nach), an (meinem|seinem|ihrem|unserem) (geburtstag|hochzeitstag|freien tag),
    am tag (der|des|meiner|meines|vor|nach), pfingsten, muttertag, vatertag, valentinstag,
    karfreitag, nikolaus, ende (des monats|der woche), monatsende
  at: um, gegen, punkt, ungefähr, etwa, circa, genau, nicht später als, spätestens [um]
  for: ab für, für, fürs, auf, zu, zum, zur
  to: auf, zu
  by: um
  of: ""
  in: in, im, innerhalb, nach
  on_day: am, an, <this>, vom
  this: <this>
  from: von, ab, beginnend
  starting: ab, beginnend
  until: bis, bis zu[m|r], bis einschließlich
  through: bis einschließlich
  lasting: während
  every: jede, jeden, jeder, jedes, jedem, alle
  next: <next>, früheste[n|r]
  before: vor, zwischen
  after: nach
  earlier: früher, eher, vorher, davor, zuvor
  later: später, danach, nach hinten
  from_now: ab (jetzt|sofort|heute), von (jetzt|nun) an
  apart: takt, abstand
  except: außer, ausgenommen, aber nicht, bis auf
  and: und, &, oder, sowie
  or: oder
  times: mal
  possessive: ""

cues:
  alarm: >-
    wecker, weckers, weckr, alarm, alarms, alarmzeit, weckerzeit, <wake_call>, erinnerungs alarm,
    alarmton, alarmuhr, alarm wecker, wecker alarm, aktivier<e> (<my>|<the>) wecker wieder, weker,
    allarm, alarmeintrag, weckereintrag
  alarms: >-
    weckern, alarme, alarmen, weckrufe[n], weckanrufe, weckalarme, weckerzeiten, aufwachzeiten,
    alarmliste, weckzeiten, alarmzeiten, weckerliste, alarmeinträge, weckereinträge, weckaufträge
  same_in_plural: wecker
  plural: >-
    meine, alle, die, welche, irgendwelche, diese, unsere, beide, sämtliche, keine, aktive,
    aktuelle, anstehende, gestellte, eingestellte, geplante, zukünftige, bevorstehende, wie viele
  recall: was, wie, wer, wo, welche
  reminder: erinnerung, reminder, schreib<e> [mir] eine erinnerung
  reminders: erinnerungen
  wake: >-
    (weck<e>|weckst du|wecken sie|weckt) <me>, wecken, aufwecken, aufzuwecken, zu wecken,
    [auf]geweckt [werden], weck<e>, weckst, weckt, aus dem bett, wach machen, ausschlafen,
    mach<e> <me> wach, wach gemacht [werden], aufweck<e>
  remind: >-
    (erinner<e>|erinnre|erinnerst du|erinnern sie) <me> [daran], [daran] erinnern, erinner<e>,
    [daran] erinnert [zu] werden, erinnert, erinnerst, [daran] zu erinnern,
    lass<e> <me> nicht vergessen, erinner<e> <me> nicht (mehr|an|daran)
  rise: >-
    aufstehe, aufwache, aufstehen, aufzustehen, aufwachen, aufzuwachen, wach (sein|werden),
    wach<e> [ich] auf, wache ich, stehe ich, wach (bin|ist),
    bis ({h}|{time}|halb {h}) [uhr] schlafen, wach
  alert: >-
    (alarmier<e>|benachrichtige|warne) <me>, alarmieren, (sag<e>|gib) (mir|uns) bescheid,
    bescheid (sagen|geben), [eine] (benachrichtigung|warnung), ruf<e> <me>, benachrichtigen,
    sag<e> mir wenn es ({h}|{time}) [uhr] ist,
    lass<e> <me> wissen (wenn|wann|sobald) es ({h}|{time}) [uhr] ist
  waking: <wake_call>
  may_be_security: alarm
  clock_word: wann, (wie viel|wieviel) uhr, welche (zeit|uhrzeit)
  foreign: >-
    <other_kind> (alarm|alarme|wecker), alarmanlage[n], alarmsystem[e], alarm (anlage|system|code),
    alarmcode, alarmzentrale, alarmsirene, scharf, unscharf, entschärf<e>, entschärfen,
    scharfschalten, abwesend, ausgelöst, (wecker|alarm) (lampe|licht|radio|modus), weckerlampe,
    weckerlicht, (auf|zu|zur|von|in) [<the>|<my>] <list>,
    (pc|computer|fernseher|server) (auf|aufwecken), lauter, leiser, erinnerst du dich,
    erinnert mich an, merk<e> dir (dieses|diesen|das|den) (lied|song|ort|sender), abwesenheitsmodus,
    nachtmodus, foto erinnerungen, (album|lied|song|film|buch) (erinnerung|erinnerungen),
    (wecker|weck|aufwach) playlist, über (das wetter|die nachrichten|den verkehr), erinner<e> dich,
    (deine|deiner) [liebste|liebsten|schönste|schönsten] erinnerung,
    merk<e> dir (dieses|diesen) (titel|stück|track)
  other_domain: >-
    spiel<e>, spielen, abspielen, lied, song, film, kauf<e>, kaufen, bestell<e>, bestellen, sende,
    schick<e>, e mail, email, nachricht[en], such<e>, übersetz<e>, bedeutet, wer, warum, wieso,
    timer, preis, kostet, rezept, wetter, wie (stelle|stellt) (ich|man), tweet, twitter,
    (dass|ob) (er|sie), (er|sie) (soll|muss), um (ihn|sie), album, playlist, bewert<e>,
    wie schreibt man, und erinner<e> (ihn|sie), beste[n|r], dich an, schreib<e>
  timer: timer
  other_list: (auf|zu|zur|zum|in|im) [<the>|<my>] (<list>|liste|kalender) [hinzu]

  set: >-
    stell<e>, stellen, stellst, einstellen, einzustellen, zu stellen, setz<e>, setzen, erstell<e>,
    erstellen, mach<e>, machen, richte, einrichten, plan<e>, planen, programmier<e>, programmieren,
    leg<e>, festlegen, anlegen, auslösen, lös<e>, schreib<e> [mir] eine erinnerung, läute,
    gib alarm, terminier<e>
  add: füg<e>, hinzufügen, hinzu
  want: >-
    brauch<e>, brauchen, benötige, möchte, möchten, will, wollen, muss, müssen, hätte, soll, sollst,
    (gib|schick<e>|send<e>) mir, stell<e> sicher, sorg<e> dafür, lass<e> <me>, benötigt, benötigen,
    nötig, notwendig, gebraucht
  new: neu, neue, neuen, neuer, weiteren, zusätzlichen
  "on": aktivier<e>, aktivieren, einschalten, anschalten, anmachen, anstellen
  resume: >-
    wieder (an|ein|einschalten|anschalten|aktivieren), reaktivier<e>, reaktivieren, fortsetzen,
    aktivier<e> (<my>|<the>) wecker wieder
  "off": >-
    aus, ausschalten, abschalten, ausmachen, ausstellen, abstellen, deaktivier<e>, deaktivieren,
    auszuschalten, ausgeschaltet, abgeschaltet, deaktiviert, abgestellt, abzuschalten, absetzen,
    ab für, abmachen, deaktivierung, erinner<e> <me> nicht (mehr|an|daran),
    nicht mehr (schlummern|snoozen), verhinder<e>, verhindern, abzustellen, auszumachen,
    auszustellen, blockier<e>, blockieren, sperr<e>, sperren, unterbind<e>
  stop: >-
    stopp<e>, stop, stoppen, halt, anhalten, ruhe, still, aufhören, beend<e>, beenden, schluss,
    genug, es reicht, stumm, stummschalten, halte, ende, schweigen, klappe, leise, gib ruhe, ruhig,
    lautlos, hör<e> [bitte|endlich|jetzt|damit] auf, schließ<e>, schließen, verstummen,
    (das|jetzt) reicht, reicht, unterbrechen, unterbrich, hör<e> auf zu
  cancel: >-
    abbrechen, brich, breche, stornier<e>, stornieren, annullier<e>, annullieren, absagen, cancel,
    canceln, aufheben, heb<e>, abbruch, stornierung, storniert, abgebrochen, abzubrechen, abzusagen,
    aufzuheben, cancele, widerrufen
  delete: >-
    lösch<e>, löschen, gelöscht, entfern<e>, entfernen, entfernt, streich<e>, streichen, vergiss,
    verwirf, verwerfe, leere, abbestellen, cancle, befrei<e>, verwerfen, loswerden, weg, raus,
    eliminier<e>, beseitig<e>, beseitigen, zu (löschen|entfernen), gestrichen, wegmachen, wegnehmen,
    rausnehmen, herausnehmen, heraus, abschaffen, vergessen, eliminieren, los werden, tilge,
    kündige, widerruf<e>, nimm, zurücknehmen, erledigt, abhaken, töte, kill<e>, killen, verzicht<e>,
    räum<e>, bereinig<e>, bereinigen, löschung, überflüssig, rückgängig, delete,
    (raus|weg)schmeißen, (raus|weg)werfen, schaff<e>, radier<e>, vernicht<e>, zurückziehen,
    rauszunehmen, loszuwerden
  skip: >-
    überspring<e>, überspringen, auslassen, aussetzen, ausfallen [lassen], ignorier<e>, ignorieren,
    ausschlafen
  unskip: doch nicht (überspringen|auslassen), nicht mehr (überspringen|auslassen)
  pause: pausier<e>, pausieren, pause, ruhemodus, für {n} <minutes> aussetzen
  snooze: >-
    schlummer<e>, schlummern, schlummerfunktion, schlummermodus, schlummertaste, snooze, snoozen,
    nicht mehr (schlummern|snoozen), schlummerzeit
  change: >-
    änder<e>, ändern, verschieb<e>, verschieben, verleg<e>, verlegen, umstellen, verstell<e>,
    verstellen, anpassen, bearbeit<e>, bearbeiten, aktualisier<e>, aktualisieren, ersetz<e>,
    wechsle, wechsel, wechseln, zurücksetzen, mach<e> aus (dem|meinem), korrigier<e>, korrigieren,
    modifizier<e>, modifizieren, ersetzen, editier<e>, editieren, abändern, veränder<e>, verändern
  # "Pass ... an" is here because `change` with the particle "an" would mean to switch on.
  postpone: verlänger<e>, verlängern, verzöger<e>, verzögern, aufschieben, schieb<e>, pass<e>
  advance: vorziehen, vorverlegen, verkürz<e>, verkürzen, zieh<e>, vorstellen
  sooner: vor, nach vorne
  back: zurück
  recurring: wiederkehrend
  rename: umbenennen, benenn<e>
  repeat: wiederhol<e>, wiederholen
  rings: klingeln, klingelt, läuten, läutet, losgehen, losgeht, ertönen, klingen, klingel, klingle
  ask: >-
    was, welche, welcher, welches, welchen, welchem, wann, wo, wie sieht, (wie viel|wieviel) uhr,
    welche (zeit|uhrzeit), zeig<e>, zeigen, nenn<e>, nennen, aufzählen, aufgelistet, erfahren,
    anzeigen, liste, auflisten, lies, lese, vorlesen, sag<e>, sagen, gib mir (alle|meine),
    erzähl<e>, erzählen, prüf<e>, prüfen, überprüf<e>, überprüfen, kontrollier<e>, check<e>,
    bestätig<e>, bestätigen, bericht<e>, status, sehen, ansehen, wissen, ob, gibt es, gibt's,
    (hab<e>|hatte) ich, hast du, haben wir, zähl<e>, schau<e>, übersicht, informier<e>, informieren,
    information[en], infos, details, aufführen, führ<e>, wie spät, gibt es noch, checken,
    kontrollieren, nachsehen, nachschauen, sieh, guck<e>, aufzeigen, verrat<e>, teil<e> mir,
    mitteilen, lesen, auskunft, einsehen, öffnen, abrufen, find<e>, frage, einstellungen, situation,
    gib, stellte ich, zur verfügung, existiert, existieren, gibts, wie (ist|sind|lautet|lauten),
    ruf<e> (<my>|<the>|alle), woran, such<e> [nach] <my>, wie oft, öffne (<my>|die),
    warum (hat|ist|geht|klingelt), schon (gestellt|eingestellt), lass<e> <me> wissen, wüsste,
    verifizier<e>, vergewisser<e> dich, bestätigung, anzeige, auflistung, überblick, wie früh,
    hatten wir, haben sie, aktualisier<e> mich, beschreib<e>, erklär<e>, durchgehen, meld<e> mir,
    nachprüfen, herausfinden, abfragen, angeben, berichten
  count: wie viele, wieviele, wie viel, wieviel, anzahl
  time_left: wie lange, (wie viel|wieviel) zeit, wie viele (minuten|stunden), restzeit
  missed: verpasst, verpasste[n], verschlafen, was hab<e> ich verpasst, hab<e> ich (etwas|was) verpasst
  what_missed: was hab<e> ich verpasst, hab<e> ich (etwas|was) verpasst
  at_start:
    ask: >-
      ist, sind, war, wurde, wurden, wird, geht, gehen, steht, stehen, klingelt, läuft, bin, waren,
      werden, hat, haben, hab<e>, klingeln, kommt, kommen, irgendwelche, sollte, besteht, bestehen,
      liegt, liegen
    add_note: notiz
  at_end:
    "on": an, ein
    "off": ab
    change: um
    vague: am
    delete: los
  separable: sag<e>, sagen
  awake: >-
    schon gut, [ich] bin [ja|doch] [schon|jetzt] (wach|auf|aufgestanden), ist [ja|schon] gut,
    ich steh<e> [ja] [schon|jetzt|gleich] auf
  doze: >-
    noch nicht, jetzt nicht, lass mich [noch] schlafen, noch (ein bisschen|etwas|kurz),
    noch ein paar minuten, weiterschlafen, noch schlafen, nicht jetzt, gleich, dös<e>, dösen
  more: noch, weitere, mehr, länger, "{n} weitere {unit}"
  again: nochmal, noch (mal|einmal), erneut, wieder

  all: alle, allen, alles, beide, beiden, sämtliche, jeden, aller
  last: letzte, letzten, letzter, letztes, neueste[n], vorherige[n], zuletzt
  only: nur, einmalig, ausnahmsweise, diesmal
  instead: statt, anstatt, anstelle, stattdessen
  one: ""
  not: nicht, nicht mehr, nie, niemals
  none: kein, keine, keinen
  article: <a>, irgendein[e|en]
  definite: <the>, <this>, aktuelle[n|r], derzeitige[n|r], jetzige[n|r], den {nth}, fürs
  mine: <my>
  in_place: im, in, auf, am, für
  here: hier
  everywhere: überall, (allen|alle|jedem) (räumen|raum|zimmern|zimmer|lautsprechern), im ganzen haus
  household: im haus
  rouse: weck<e>, erinner<e>
  about: an, ans, zu, zum, wegen, über, daran
  that: dass, daran dass, schreib<e> auf dass
  named: namens, mit dem (namen|titel), nenn<e> (ihn|sie|es), mit der bezeichnung
  as: in, als
  condition: wenn, sobald, falls
  because: damit, weil, denn, da
  clause: und, aber, dann, denn, weil, also
  polite: >-
    bitte, danke, danke schön, dankeschön, hey, hallo, ok, okay, (kannst|könntest|würdest) du,
    (können|könnten|würden) sie, für mich, alexa, siri, google, jarvis, nabu, vergiss nicht, mal,
    (ist|wäre) es möglich, äh, ähm, hm, hmm
  filler: >-
    ich, mich, mir, du, dir, uns, wir, es, er, ihn, sie, ist, sind, war, bin, sein, hab, habe, hast,
    hat, haben, wird, werde, werden, wurde, würde, kann, gern, gerne, jetzt, gerade, aktuell,
    derzeit, momentan, schon, auch, doch, ja, einfach, kurz, hier, mit, uhr, zeit, uhrzeit,
    gestellt[e|en], eingestellt[e|en], gesetzt[e|en], geplant[e|en], aktiv[e|en], anstehende[n],
    zukünftige[n], bevorstehende[n], planmäßige[n], programmiert[e|en], aktiviert[e|en],
    festgelegt[e|en], vorhandene[n], irgendwelche, schalt<e>, schalten, lass<e>, lassen, los, geht,
    ab, gibt, so, wie, viel, etwas, lang, dauerhaft, endlich, sofort, sei, schlafen, dran,
    vorhanden, bis zum klingeln, lärm, krach, ding, lieber, wolltest, sollte, solltest, öffne, ton,
    geräusch, drück<e>, drücken, als (sonst|normal|üblich|gewöhnlich), sonst, steht, stehen, fest,
    eingerichtet[e|en], erstellt[e|en], läuft, fällig, aktiviert, eingeschaltet[e|en], angeschaltet,
    geklingelt, gespeichert[e|en], piepen, betätig<e>, betätigen, blöde[n|r], dumme[n|r],
    verdammte[n|r], nervige[n|r], kannst, darfst, darf, können, ab (jetzt|sofort), von jetzt an

  "yes": >-
    ja, jawohl, jep, jo, klar, sicher, genau, ok, okay, richtig, gern, gerne, mach das, natürlich,
    in ordnung, auf jeden fall
  "no": nein, nee, nö, lieber nicht, auf keinen fall, behalten
  never_mind: egal, vergiss es, schon gut, lass (es|mal|gut sein), nichts, keinen, keiner, keins
  undo: rückgängig
  done: erledigt, abhaken
  unhandled: handy, klingelton
  correct: sorry, entschuldigung, lieber, doch, besser, ich (meine|meinte), halt
  too: auch, noch (einen|einer|eine), ebenfalls, dasselbe, das gleiche

  devkit: devkit, devkits, dev kit, [open home|openhome] (devkit|dev kit), open home, openhome
  processor: cpu, prozessor
  metric:
    cpu: cpu, prozessor, ausgelastet, last
    memory: arbeitsspeicher, speicher, ram, hauptspeicher
    temperature: temperatur, heiß, warm, grad, überhitzt
    uptime: laufzeit, betriebszeit, wie lange, seit wann, uptime, gestartet
    wifi: wlan, w lan, wifi, wi fi, netzwerk, netz, verbunden, verbindung, signal, online, empfang
    disk: speicherplatz, festplatte, platz, sd karte, speicherkarte, datenträger
    health: in ordnung, gesund, problem[e], zustand, ok, okay, stimmt [etwas|was] nicht, fehler
    all_stats: >-
      status, statistik[en], werte, messwerte, überblick, übersicht, zusammenfassung, bericht,
      systemstatus, (sag<e>|gib|zeig<e>) mir alles
  reading_word: >-
    frei, freien, freier, belegt, verfügbar, übrig, nutzt, benutzt, verbraucht, braucht, auslastung,
    läuft, hoch, voll, stark, gerät, system, prozent, vom, beim
  how_is: wie (geht es|geht's|gehts)
  control: neustart, neu starten, starte, lautstärke, verbinde, trenne, passwort, schalt<e>
  weather: draußen, drinnen, hier drin, heizung, thermostat, zimmer, raum, haus

  note: notiz
  notes: notizen
  noted: notiert, aufgeschrieben
  add_note: >-
    <take> [mir] [<a>] [private] <note> [an], neue [private] notiz, notier<e> [dir|mir], merk<e> dir,
    schreib<e> (dir|mir) auf, schreib<e> auf dass, [eine] notiz (machen|erstellen|anlegen)
  note_lead: dass, bitte, mal, folgendes, privat
  write: schreib<e>, füg<e>, speicher<e>, setz<e>
  into_notes: (in|zu) (<my>|<the>) [privaten] notizen [hinzu]
  note_topic: über, zu, zum, zur, wegen, mit
  private: >-
    privat, private, privaten, <take> [mir] [<a>] private <note> [an], neue private notiz,
    (in|zu) (<my>|<the>) privaten notizen [hinzu]
