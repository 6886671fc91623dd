# French. docs/languages.md explains the notation, and en/words.yaml each entry.

keywords: >-
  alar, alrm, réveil, reveil, rappel, cadran, snooz, sonner, lever, lève, leve, debout, penser,
  pense-b, pense b, oublier, lert, préven, prévien, previen, averti, appelle-moi, appelle moi,
  appelez-moi, note, noté, mémo, retiens, retenez, retenir, souvien, manqué, raté, loupé, devkit,
  dev kit, dev-kit, open home, openhome, cpu, processeur, défais, defais, en arrière, comme avant
day_first: true
verb_final: false
twelve_is_noon: true
night_from: 19
room_of: (?i:chambre) (?:de |d['’])?([A-ZÀ-Þ]\w+)
ordinal_suffixes: er, ere, re, e, eme
compound_endings: ""
misspelt: alarme, alarmes, demain, minutes, mercredi, vendredi, dimanche, annuler, supprimer, alerte
spellings: {}
regions: {}

macros:
  # The endings of an order: "règle", "régler", "réglez", "que tu règles".
  er: e, er, ez, es
  done: é, ée, és, ées
  me: moi, nous
  m: me, m', nous
  de: de, d'
  the: le, la, l', les
  my: mon, ma, mes, notre, nos
  hours: heure, heures, h, hr, hrs
  minutes: minute, minutes, min, mn
  hour: "{h} <hours>, {named_hour}"
  eve: "[dans] la nuit (de|du) {weekday} (à|au) {weekday2}"
  weekend: week-end, weekend, fin de semaine
  weekends: week-ends, weekends, fins de semaine
  is_it: est-il, est-elle, sont-ils, sont-elles, a-t-il, a-t-elle, va-t-il, va-t-elle
  clock: alarme, réveil, cadran
  clocks: alarmes, réveils, cadrans
  arranged: réglé[e][s], programmé[e][s], défini[e][s], mis[e|es], activé[e][s], prévu[e][s]
  other_kind: >-
    sécurité, incendie, fumée, feu, maison, voiture, auto, porte, fenêtre, garage, gaz, intrusion,
    piscine, inondation, fuite, monoxyde, mouvement, congélateur, frigo, vélo, moto, appartement,
    antivol, cambriolage, four, minuteur
  list: liste (de|des|d') (course|courses|tâches|achats|épicerie|choses à faire), to do list
  note: "[nouvelle|petite] note, mémo"
  take: prends, prend, prendre, prenez, fais, faire, faites, (cré|ajout|enregistr|laiss)<er>, écris, écrire
  wake_call: (appel|heure|alarme|sonnerie) (de|du) réveil, réveil matin, réveille matin

placeholders:
  cardinal: {70: septante, 75: septante-cinq, 80: "huitante, octante", 90: nonante}
  ordinal: {2: "second, seconde"}
  weekday:
    1: lundi, lundis
    2: mardi, mardis
    3: mercredi, mercredis
    4: jeudi, jeudis
    5: vendredi, vendredis
    6: samedi, samedis
    7: dimanche, dimanches
  month:
    1: janvier, janv
    2: février, févr
    3: mars
    4: avril
    5: mai
    6: juin
    7: juillet
    8: août
    9: septembre
    10: octobre, oct
    11: novembre, nov
    12: décembre, déc
  unit:
    1: seconde, secondes, sec
    60: minute, minutes, min, mins, mn
    3600: heure, heures, h, hr, hrs
    86400: jour, jours
    604800: semaine, semaines
    2629746: mois
    31556952: an, ans, année, années
  measure:
    1: >-
      mètres, kilomètres, km, litres, ml, grammes, mg, kilos, kg, euros, pour cent, degrés
  named_hour: {12: midi, 24: minuit}
  round: {}

time:
  clock:
    0: >-
      <hour> [pile|précises], ({time}|{compact}) <hours>, <hour> {m} [<minutes>], <hour> et {m} <minutes>, <hour> zéro {m}, {h} {mm},
      <hour> moins {less} [<minutes>], (12|douze) <hours> [de] {named_hour}, zéro {h} <hours> [{m}],
      {h} cent[s] <hours>, {h} cent {m} <hours>
    1: <hour> [zéro|et] une minute, <hour> zéro (un|une)
    15: <hour> et ([un|1] quart|1/4), <hour> un quart
    30: <hour> et (demie|demi|1/2)
    45: <hour> [et] trois quarts
    -15: <hour> moins [le|un|1] quart
    1440: (12|douze) <hours> du soir
  # "Deux heures du soir" is 14:00, which the evening alone would not give.
  half: {am: "am, a.m.", pm: "pm, p.m., du soir"}
  exact: ""
  joined_half: {}
  part:
    morning: "[du|le|ce|au] (matin|mat), matins, [dans la|en|de la] matinée, matinal[e][s]"
    noon: heure du (déjeuner|lunch), midis
    afternoon: "[de l'|l'|cet|cette|dans l'|en] (après-midi|aprem), après-midis"
    evening: "[du|le|ce|au] soir, soirs, [dans la|en|cette|de la] soirée, à soir"
    night: "[de la|la|cette|dans la|de] nuit, nuits, <eve>"
  day:
    -1: hier
    0: aujourd'hui, aujourdhui, ce (matin|mat|soir), (cet|cette) (après-midi|aprem), cette (nuit|soirée), à soir
    1: demain, le lendemain
    2: après-demain
  tomorrow_or_morning: ""
  weekday: {0: "les {weekday}, <eve>, {weekday} {d} à"}
  weak: (rappeler|rappelle) (de|d'), retiens, souviens-toi, rappelle-toi, mémoris<er>
  weekdays: "[du|de] {weekday} (au|à|jusqu'au|jusqu'à) {weekday2}, entre [le] {weekday} et [le] {weekday2}"
  days:
    12345: >-
      (jour|jours|matins) (de|de la|en) semaine, jour[s] (ouvré|ouvrable)[s], en semaine,
      jour[s] (de travail|d'école|de classe), (pendant|durant) la semaine, sur semaine, de semaine, la semaine
    67: <weekend>, <weekends>
    1234567: toute la semaine, [la] semaine entière, (7|sept) jours sur (7|sept)
  date: >-
    [le] {d} {month} [{year}], le {d}, le {d} (du|de ce) mois, {weekday} {d} à, le {dotted},
    (au|du) {d} (du|de ce) mois
  position: (le|la|mon|ma) {nth}
  span:
    week: cette semaine, [le] reste de la semaine
    next_week: "[la] semaine (prochaine|suivante|qui vient), [la] prochaine semaine"
    weekend: (ce|cette) <weekend>
    next_weekend: <weekend> prochain[e], prochain[e] <weekend>
    month: ce mois[-ci], {month}, [le] mois <de> {month}, [le] reste du mois
    next_month: "[le] mois prochain"
  duration:
    0: >-
      {n} [autres|petite|petites|prochains|prochaines] {unit}, {h} <hours> [et] {m} <minutes>, {h} <hours> {m}
    -0.25: "{n} {unit} moins le quart"
    0.25: "[un|1] [petit] quart d' {unit}, {n} {unit} et quart"
    0.5: "[une] (demi|demie) {unit}, {n} {unit} et (demie|demi)"
    0.75: (trois|3) quart[s] d' {unit}, {n} {unit} trois quarts
  interval:
    3600: une fois par heure
    86400: quotidien[s], quotidienne[s], quotidiennement, journalier, journalière, une fois par jour, matins, soirs
    172800: un jour sur deux
    604800: hebdomadaire[s], hebdomadairement, une fois par semaine
    1209600: une semaine sur deux, sur deux, tous les (quinze|15) jours
    2629746: mensuel[s], mensuelle[s], mensuellement, une fois par mois, de chaque mois
  repeating: >-
    les {weekday}, lundis, mardis, mercredis, jeudis, vendredis, samedis, dimanches, récurrent[e][s],
    répétitif, répétitive[s], répétée[s], (qui se|à) (répète|répéter|répétition), régulier, régulière
  unsupported: >-
    annuel, annuelle, annuellement, {n} fois par (jour|semaine|mois), [le] (premier|dernier) {weekday} (du|de),
    [le] dernier jour (du|de), jours (pairs|impairs), sur trois
  zone: >-
    heure (de l'est | du pacifique | de londres | de new york | de los angeles | de tokyo | de pékin
    | de moscou | américaine | anglaise | japonaise | chinoise), fuseau, gmt, utc
  vague: >-
    aube, aurore, (lever|coucher) du soleil, crépuscule, noël, pâques, nouvel an, jour de l'an, la veille,
    jour (suivant|d'après|d'avant), demi, demie, quart, cent, cents, mille, moins, quelques {unit},
    même heure, vacances, férié[s]
  at: à, vers, aux alentours de, autour de, sur les coups de, environ, (quand|lorsqu') il (est|sera)
  for: pour, sur
  to: à, pour, vers, au, sur, en, par
  by: ""
  of: de, d', du, des
  in: dans, en, d'ici, après, au bout (de|d')
  on_day: ce, cette, le, les
  from: à (partir|compter) (de|d'|du), depuis, dès
  starting: à (partir|compter) (de|d'|du), dès
  until: jusqu'à, jusqu'au, jusqu'en, jusque
  through: inclus
  lasting: pendant, durant
  this: ce
  every: chaque, (tous|toutes) les, aux
  next: prochain[e][s], suivant[e][s], à venir, qui vient
  before: avant, entre
  after: après
  earlier: plus tôt, en avance, à l'avance, plus de bonne heure
  later: plus tard
  from_now: à (partir|compter) (de maintenant|d'aujourd'hui)
  apart: d'intervalle, d'écart
  except: sauf, excepté, hormis, à part, mais pas, à l'exception (de|du|des)
  and: et, &, ou, ainsi que
  or: ou
  times: fois
  possessive: ""

cues:
  alarm: >-
    <clock>, alrme, alarm, <wake_call>, alarme de rappel, radio réveil, sonnerie, (mon|le|un|du) réveille
  alarms: <clocks>, alarms, (appels|heures) de réveil, réveils matin, sonneries
  reminder: rappel, pense-bête, (un|le|mon|ce) rappelle
  reminders: rappels, pense-bêtes, liste (de|des) rappels
  wake: >-
    (réveill<er>|réveil) <me>, <m> (réveill<er>|réveillera|réveilleras|réveillerez|réveilleront|réveillais),
    être réveillé[e][s], (sois|soit) réveillé[e], (lève|levez|debout) <me>, me lèves,
    (sors|sortez) moi du lit, me (sortir|tirer) du lit, (fais|faites) moi lever
  remind: >-
    (rappelle|rappelles|rappeler|rappelez|rappel) <me>, <m> [le] (rappelle|rappelles|rappeler|rappelez|rappelleras),
    (fais|fait|faites) <me> (penser|souvenir), <m> (faire|fasses|fais) penser, rappelle le moi,
    ne me (laisse|laissez) pas oublier, (rappeler|rappelle) (de|d')
  rise: <m> (lever|lève|levons), je me lève, être (debout|levé|levée), sois debout, se (lever|réveiller), réveille, réveillez
  alert: >-
    (alerte|alertez|préviens|prévenez|avertis|avertissez|appelle|appelez) <me>,
    <m> (alerter|prévenir|avertir), [une] alerte
  same_in_plural: ""
  plural: ""
  recall: quel[s], quelle[s], comment, combien, qui, pourquoi, ce que, ce qu', c'est quoi, le nom
  waking: réveil, réveils, cadran, <wake_call>, (mon|le|un|du) réveille
  may_be_security: alarme
  clock_word: quand, (quelle|quel) heure
  foreign: >-
    (alarme|alarmes) [de|d'|du|anti|à] [la|l'|ma|mon] <other_kind>, fausse alarme,
    (système|code|centrale|panneau|capteur|sirène|clavier|boîtier|détecteur) (d'|de l') alarme,
    arm<er>, armée, désarm<er>, désarmée, mode (absent|absence|nuit|présence|maison|vacances),
    (lampe|lumière|prise|volume|scène) (du|de|de l'|de mon|d') <clock>, (lampe|lumière|mode|scène) réveil,
    [à|sur|dans|de] [<the>|<my>] <list>, (à|sur|dans) (la|ma) liste, mot de réveil, plus fort, moins fort,
    cadran solaire, sonnerie (de mon|du) (téléphone|portable),
    rappel (de vaccin|de produit|produit)
  other_domain: >-
    jou<er>, écout<er>, chant<er>, chanson[s], musique, paroles, film, album, podcast, achèt<er>,
    command<er>, envoie, envoyer, envoyez, sms, texto, mail, e-mail, email, courriel, message, tweet<er>,
    définition, signifie, veut dire, traduis, traduire, épelle, pourquoi, minuteur[s], minuterie,
    chrono, chronomètre, prix, coûte, meilleur[e], recette, actualités, météo, quel temps, not(e|er|ez) (ce|cet|cette), itinéraire, dis-lui, dis à,
    comment (régler|mettre|faire|on|fonctionne|marche|dit-on), qu'est-ce qu'(un|une), c'est quoi (un|une)
  timer: minuteur[s], minuterie, chrono, chronomètre
  other_list: >-
    (à|sur|dans) [<the>|<my>] (<list>|liste|calendrier|agenda|playlist), au calendrier,
    (un|une) (rendez-vous|réunion|événement), (ce|cette|ma|mon) (chanson|morceau|musique)

  set: >-
    (mets|met|mettre|mettez|mettes) [en place], (règl|programm|cré|fix|configur|planifi|plac|lanc|démarr)<er>,
    (prépar|paramétr|install|enregistr|cal|ajust)<er>, (défin|établ)(is|it|ir|issez|isses), fais, fait, faire,
    faites, prévois, prévoir, prévoyez, remets, remettre, remettez, sonne, sonner, mettrais
  add: (ajout|rajout)<er>
  want: >-
    [j'ai|ai|aurais|avons] besoin, [j'ai] (plus|pas) besoin, veux, voudrais, aimerais, souhaite, souhaiterais, désire, dois, doit,
    devons, devrais, faut, faudrait, vais, (assure-toi|assurez-vous|m'assurer), (envoie|envoyez) moi,
    (fais|faites) en sorte, soit
  new: nouveau, nouvel, nouvelle, autre, supplémentaire
  "on": (activ|allum|enclench)<er>
  resume: (réactiv|rallum|restaur)<er>, rétabl(is|ir|issez), reprends, reprendre, reprenez, (remets|remettre) en (marche|route)
  "off": >-
    (désactiv|coup|débranch|ferm|désenclench)<er>, désactivée[s], éteins, éteint, éteindre, éteignez, éteignes, off,
    désactivation
  stop: >-
    (arrêt|stopp|cess|termin)<er>, arrêt, stop, silence, en (sourdine|silencieux), rejeter, rejette, tais-toi, taisez-vous, ta gueule,
    [fais|faire|faites] taire, chut, [ça] suffit, assez, interromps, interrompre, (mets|mettre) fin,
    (arrêt|cess)<er> de sonner
  cancel: (annul|enlèv|abandonn)<er>, annulée[s], annulation, laisse tomber
  delete: >-
    (supprim|effac|retir|déprogramm|élimin|vir|oubli|vid|ôt|dégag|réinitialis|nettoi)<er>,
    (supprim|effac|retir|enlev)(ée|ées), débarrass<er>, suppression, retrait, détruis, détruire, jette
  skip: (saut|ignor|zapp)<er>, suspends, suspendre, suspendez, (fais|faire) sauter
  unskip: ne (saute|sautez|ignore) (pas|plus), (annule|annuler) le saut
  pause: pause, en pause, en attente, en (veille|sommeil)
  snooze: >-
    snooze, snoozer, [mode|fonction] (répétition|sieste) de l'alarme, rappel (d'|de l')alarme, roupillon,
    mode (répétition|snooze)
  change: >-
    (chang|modifi|déplac|décal|reprogramm|remplac|corrig|édit|actualis|boug|replanifi|pass)<er>,
    (mets|mettre|mettez) à jour, (modifi|déplac|décal|chang)ée, plutôt
  postpone: (report|repouss|retard|recul|prolong|diffèr|rallong)<er>
  advance: (avanc|écourt)<er>, raccourcis, raccourcir, réduis, réduire
  sooner: en arrière
  back: en avant
  recurring: récurrent[e], répétitive
  rename: (renomm|rebaptis)<er>, (chang|modifi)<er> le (nom|titre|libellé)
  repeat: répèt<er>, répétition
  rings: >-
    sonne, sonnent, sonner, sonnera, sonneront, (sonne|sonnera)-t-(il|elle), [se] déclench(e|ent|er|era), retenti(t|sse|r),
    (qu'elle|qu'il|qui) (sonne|démarre|se déclenche)
  ask: >-
    quel[s], quelle[s], quand, (quelle|quel) heure, quoi, qu'est-ce (que|qu'|qui), où (est|sont),
    est-ce (que|qu'), <is_it>, ai-je, avais-je, as-tu, avez-vous, avons-nous, dois-je, suis-je, y a-t-il,
    [il] y a, ya, existe-t-il, reste-t-il, (sonne|sonnera)-t-(il|elle), (sonnent|sonneront)-(ils|elles),
    (montr|affich|list|vérifi|confirm|indiqu|énumèr|consult|regard|contrôl|inform|parl|signal|communiqu)<er>,
    (trouv|cherch|récapitul|détaill|présent|pass)<er> (moi|en revue), trouv<er>, récapitul<er>, examin<er>,
    dis, dit, dire, dites, lis, lit, lire, lisez, voir, revoir, savoir, (fais|faites) [le] [moi] (savoir|voir),
    connaître, décris, ouvr(e|ir|ez), fourni(s|r|ssez), donn<er> [moi] (la liste|les|mes|l'heure|toutes|tous),
    état, statut, détails, infos, informations, paramètres, réglages, aperçu, résumé, me demande
  count: combien, nombre
  time_left: >-
    combien (de temps|de minutes|d'heures), temps (restant|reste), dans combien [de temps]
  missed: >-
    (manqu|rat|loup)<done>, (qu'est-ce que j'ai|qu'ai-je) (manqué|raté|loupé), (manqué|raté|loupé) (quoi|quelque chose)
  what_missed: (qu'est-ce que j'ai|qu'ai-je) (manqué|raté|loupé), (manqué|raté|loupé) (quoi|quelque chose)
  at_start:
    ask: j'ai, tu as, t'as, vous avez
    rename: nomm<er>
    add_note: note, noter, notez, mémo
    cancel: plus (de|d')
  at_end: {}
  separable: ""
  awake: >-
    (je suis|j'suis|on est) [déjà|bien] (réveillé|réveillée|debout|levé|levée), c'est bon, j'ai (compris|entendu),
    je me lève
  doze: >-
    pas (encore|maintenant|tout de suite), (laisse|laissez) moi [encore] dormir, encore un (peu|moment|instant),
    [encore] quelques minutes, un peu plus, dans un (moment|instant), (veux|vais) [encore] dormir, répète, répéter,
    répétition
  more: encore, de plus, supplémentaires, plus longtemps, "{n} autres {unit}"
  again: (à|de) nouveau, encore une fois, resonn<er>, reviens, relance

  all: tous, toutes, tout, (tous|toutes) les, chaque, l'ensemble, les deux
  last: dernier[s], dernière[s], précédent[e], plus récent[e], que je viens de (mettre|régler|créer|programmer)
  only: seulement, juste, uniquement, que pour, une [seule] fois, cette fois[-ci], exceptionnellement
  instead: au lieu (de|d'|du), plutôt (que|qu'), à la place (de|d'|du)
  one: celui, celle, ceux, celles
  not: ne, n', pas, jamais, [j'ai] (plus|pas) besoin, inutile
  none: aucun, aucune, pas (de|d'), plus (de|d')
  article: un, une, des, quelconque, un (réveille|rappelle)
  definite: >-
    <the>, ce, cet, cette, ces, du, au, actuel[s], actuelle[s], (le|la) {nth}, (tous|toutes) les,
    le (réveille|rappelle)
  mine: <my>, (mon|ma) {nth}, mon (réveille|rappelle)
  in_place: dans, sur, à, au, de, du, pour
  here: ici
  everywhere: partout, toutes les (pièces|enceintes), toute la maison
  household: tout le monde, la maison
  rouse: réveille, réveillez
  about: de, d', du, à, pour, concernant, (à propos|au sujet) (de|d'|du|des), afin (de|d')
  that: >-
    que, qu', disant, qui dit, (que je dois|qu'il faut) [que], pour (me rappeler|penser|ne pas oublier) [de|d'|à|que]
  named: >-
    (appel|nomm|intitul|étiquet)(é|ée) [comme], (nomme|appelle|intitule)-(la|le), qui s'appelle,
    avec (le|comme|pour) (nom|titre|libellé), avec l'étiquette, sous le nom [de]
  as: en, comme
  condition: quand, lorsque, lorsqu', si, dès que
  because: parce (que|qu'), car, (pour|afin) (que|qu'), puisque, sinon
  clause: et, mais, puis, alors, donc, car, ensuite
  polite: >-
    s'il (te|vous) plaît, stp, svp, merci [beaucoup|bien], merci (de|d'), veuillez, prière de, bonjour, bonsoir, salut,
    hé, hey, ok, okay, euh, bon, en fait, finalement, (peux|peut|pourrais|veux|voudrais)-tu [bien],
    (pouvez|pourriez|voulez|voudriez)-vous [bien], [est-ce que] (tu peux|tu pourrais|vous pouvez|vous pourriez),
    est-ce que tu (veux|voudrais) bien, (est-il|serait-il|est-ce|[est-ce que] c'est|est-ce qu'il (est|serait)) possible (de|d'), puis-je,
    [est-ce que] je (peux|pourrais), [est-ce qu'] on peut, pour moi, [n'](oublie|oubliez) pas (de|d'), (pense|pensez) à,
    (j'ai besoin|je veux|je voudrais|j'aimerais|il faut|il faudrait) que (tu|vous), alexa, siri, dis siri, google, jarvis, nabu,
    hum
  filler: >-
    je, j', j'ai, tu as, t'as, vous avez, me, m', moi, tu, te, toi, t', vous, nous, on, il, elle, ils, elles, se, s', y, ça, cela, c'est, ton, ta,
    est, sont, était, être, été, sera, suis, ai, as, avoir, va, peux, bien, déjà, toujours, aussi, là, ici,
    maintenant, tout de suite, actuellement, en ce moment, en cours, avec, si, qui, plus, très, pile, précises, tapantes,
    exactement, heure, heures, l'heure, horaire[s], temps, jour, jours, journée, reste, restant[e][s], actif[s], actives,
    (régl|programm|activ|fix|configur|planifi|cré|enregistr|allum)(ée|és|ées), (défini|prévu)[e][s], mis[e|es] [en place],
    (que|qu') (j'ai|tu as|vous avez|on a|j'avais) [<arranged>|créé[e][s]], (qui est|qui sont|est|sont) <arranged>,
    définitivement, complètement, téléphone, enceinte, dormir, fatigué[e], tôt, bruit, donn<er>, laiss<er>,
    aller, allez, chose, durée, à partir de maintenant, désormais, dorénavant

  "yes": >-
    oui, ouais, ouaip, ok, okay, d'accord, bien sûr, vas-y, allez-y, fais-le, exactement, tout à fait,
    absolument, je confirme, c'est ça, volontiers, je suis sûr[e], c'est bon
  "no": non, nan, surtout pas, pas question, (garde|gardez|laisse)-(les|la|le), attends
  never_mind: laisse tomber, laissez tomber, tant pis, peu importe, oublie [ça], rien, aucun, aucune, ni l'un ni l'autre
  undo: défais, (reviens|retour) en arrière, remets comme avant
  done: marque, coche
  unhandled: téléphone, portable
  correct: pardon, plutôt, en fait, finalement, je (veux|voulais) dire
  too: aussi, pareil, une autre, un autre, également

  devkit: devkit, devkits, dev kit, [open home|openhome] (devkit|dev kit), open home, openhome
  processor: cpu, processeur
  metric:
    cpu: cpu, processeur, charge, occupé
    memory: mémoire [vive], ram
    temperature: température, chaud, chauffe, surchauffe, degrés
    uptime: >-
      uptime, (temps|durée) (de fonctionnement|d'activité), depuis (combien de temps|quand), ça fait combien de temps,
      dernier (redémarrage|démarrage)
    wifi: wifi, wi-fi, réseau, ssid, signal, connecté, connexion, en ligne, internet
    disk: disque [dur], stockage, espace, carte sd, place
    health: santé, problème[s], souci[s], va bien, va-t-il bien, ne va pas, diagnostic, en (forme|bon état)
    all_stats: >-
      état, statut, statistiques, stats, aperçu, résumé, rapport, bilan, mesures, relevés,
      (dis|donne|montre)-moi tout
  reading_word: >-
    utilis(e|ée|ation), usage, libre, disponible, plein[e], niveau, taux, pourcentage, force, puissance, système,
    appareil, tourne, fonctionne, consomme, nom
  how_is: comment (va|se porte), vérifi<er>
  control: redémarr<er>, volume, déconnect<er>, mot de passe, verrouill<er>
  weather: dehors, extérieur, intérieur, thermostat, chauffage, pièce, maison, prévisions

  note: note, mémo
  notes: notes, mémos, carnet [de notes], bloc-notes
  noted: (j'ai|ai-je|j'avais) noté, je t'ai demandé de (retenir|noter)
  add_note: >-
    <take> [moi] [une|un|cette] <note> [privée|personnelle], nouvelle note [privée], not(e|er|ez) (ceci|ça|bien|quelque part),
    retiens, retenez, retenir, souviens-toi, souvenez-vous, rappelle-toi, mémoris<er>, (prends|prendre|prenez) en note,
    (ajout<er>|écris|not<er>) (à|dans) mes notes [privées]
  note_lead: que, qu', disant, qui dit, de, d', pour moi, s'il (te|vous) plaît, en privé
  write: (ajout|enregistr|rajout)<er>, mets, mettre, écris, écrire
  into_notes: (à|dans) (mes|les) notes [privées], dans mon (carnet|bloc-notes)
  note_topic: sur, concernant, (à propos|au sujet) (de|d'|du|des), qui (parle|parlent) (de|d'|du|des), contenant, pour
  private: >-
    privée[s], personnelle[s], en privé, <take> [moi] [une|un|cette] <note> (privée|personnelle), nouvelle note privée,
    (à|dans) (mes|les) notes privées, (ajout<er>|écris|not<er>) (à|dans) mes notes privées
