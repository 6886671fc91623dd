# Italian. docs/languages.md explains the notation, and en/words.yaml each entry.

keywords: >-
  svegl, allarm, alarm, ricord, promemori, rammenta, alzar, alzi, alzo, in piedi, dal letto, snooz, avvis, avvert,
  chiamami, quando sono le, dimenticare, nota, note, appunt, segna, memorizz, perso, devkit, dev kit,
  dev-kit, open home, openhome, cpu, processore, indietro, come prima
day_first: true
verb_final: false
twelve_is_noon: true
night_from: 19
room_of: (?i:camera|cameretta|stanza) (?:di )?([A-ZÀ-Þ]\w+)
ordinal_suffixes: o
compound_endings: ""
misspelt: >-
  sveglia, sveglie, svegliami, imposta, promemoria, ricordami, domani, minuti, mattina, pomeriggio, cancella
spellings: {}
regions: {}

macros:
  # The endings of an order: "cancella", "cancellare", "cancellami", "cancellala", "mi cancelli".
  are: a, are, ami, armi, ala, arla, alo, arlo, ale, arle, i
  ere: i, ere, imi, ermi, ila, erla, ilo, ile, a
  done: ata, ate, ato, ati
  me: mi, ci
  the: il, lo, la, l', i, gli, le
  my: mio, mia, miei, mie, nostro, nostra, nostri, nostre
  of: del, dello, della, dell', dei, degli, delle
  to: al, allo, alla, all', ai, agli, alle
  in: nel, nello, nella, nell', nei, negli, nelle
  on: sul, sullo, sulla, sull', sui, sugli, sulle
  le: le, l', ore, le ore
  minutes: minuto, minuti, min
  hour: "[<le>] {h}, [la] {named_hour}"
  eve: "[la|nella] notte (tra|fra) {weekday} e {weekday2}"
  weekend: fine settimana, finesettimana, weekend, week-end
  next: prossimo, prossima
  clock: sveglia, allarme
  arranged: (impost|programm|attiv|fiss|punt|sett|configur|inser)<done>, mess(a|e|o), acces(a|e|o), previst(a|e|o)
  other_kind: >-
    sicurezza, antincendio, incendio, fumo, casa, auto, macchina, porta, finestra, garage, gas, antifurto, furto,
    intrusione, antintrusione, perimetrale, piscina, allagamento, monossido, movimento, frigo, congelatore, moto,
    meteo, forno, timer
  list: lista (della|delle|dei|degli) (spesa|cose da fare|desideri|acquisti|attività), lista spesa
  note: "[nuova|breve] nota, appunto"
  take: (cre|salv|registr|lasci)<are>, (prend|scriv|aggiung)<ere>, fai, fare

placeholders:
  cardinal: {}
  ordinal: {}
  weekday:
    1: lunedì
    2: martedì
    3: mercoledì
    4: giovedì
    5: venerdì
    6: sabato, sabati
    7: domenica, domeniche
  month:
    1: gennaio
    2: febbraio
    3: marzo
    4: aprile
    5: maggio
    6: giugno
    7: luglio
    8: agosto
    9: settembre
    10: ottobre
    11: novembre
    12: dicembre
  unit:
    1: secondo, secondi, sec
    60: minuto, minuti, min, minutino, minutini
    3600: ora, ore, h, oretta, orette
    86400: giorno, giorni
    604800: settimana, settimane
    2629746: mese, mesi
    31556952: anno, anni
  measure:
    1: >-
      metri, chilometri, km, litri, ml, grammi, mg, chili, kg, euro, per cento, gradi
  named_hour: {12: "mezzogiorno, mezzodì", 24: mezzanotte}
  round: {5: "5, cinque", 10: "10, dieci", 20: "20, venti"}

time:
  clock:
    0: >-
      <le> ({h}|{time}|{compact}) [in punto], ({h}|{time}) in punto, la {named_hour}, <hour> e {m} [<minutes>], <hour> {mm},
      <hour> [e] zero {m}, <hour> meno {less} [<minutes>], {less} <minutes> (alle {h}|all' {h}|a {named_hour}),
      {round} (alle {h}|all' {h}|a {named_hour})
    1: <hour> e (un minuto|uno), <hour> [e] zero uno
    15: <hour> e ([un|1] quarto|1/4)
    30: <hour> e (mezza|mezzo|1/2), <hour> (emmezza|emmezzo)
    45: <hour> e ((tre|3) quarti|3/4)
    -15: <hour> meno [un|1] quarto, un quarto (alle {h}|all' {h}|a {named_hour})
  half: {am: "am, a.m.", pm: "pm, p.m."}
  exact: ""
  joined_half: {}
  part:
    morning: >-
      [di|della|la|alla|in|questa] (mattina|mattinata), [del|al|il|di] mattino, mattine, stamattina, stamani, domattina,
      mattutin(a|e|o), mattina (dopo|seguente)
    noon: ora di pranzo
    afternoon: "[di|del|il|al|nel|questo] pomeriggio, pomeriggi, pomeridian(a|e|o)"
    evening: "[di|della|la|alla|questa] sera, sere, [in] serata, stasera, serale, serali"
    night: "[di|della|la|questa] notte, notti, stanotte, <eve>"
  day:
    -1: ieri
    0: oggi, stamattina, stamani, stasera, stanotte, questa (mattina|sera|notte), questo pomeriggio
    1: domani, domattina, mattina (dopo|seguente)
    2: dopodomani, dopo domani
  tomorrow_or_morning: ""
  weekday: {0: "(i|le|nei) {weekday}, <eve>, {weekday} {d} alle"}
  weak: ricorda [che], ricordare, ricordati (di|che)
  weekdays: "[da|dal|dalla] {weekday} (a|al|alla|fino a|fino al) {weekday2}, (tra|fra) [il] {weekday} e [il] {weekday2}"
  days:
    12345: >-
      [giorni|giorno] (feriali|feriale|lavorativi|lavorativo|infrasettimanali|infrasettimanale), (giorni|giorno) (della settimana|di lavoro|di scuola),
      (durante la|in) settimana
    67: <weekend>
    1234567: tutta la settimana, intera settimana, tutti i giorni della settimana, (7|sette) giorni su (7|sette)
  date: >-
    [il|l'] [giorno] {d} [di] {month} [{year}], il [giorno] {d}, giorno {d}, [il] {d} (del|di questo) mese, {weekday} {d} alle
  position: (il|la|mio|mia) {nth}
  span:
    week: questa settimana, [il] resto della settimana
    next_week: "[la] prossima settimana, [la] settimana (prossima|che viene)"
    weekend: questo <weekend>
    next_weekend: prossimo <weekend>, <weekend> prossimo
    month: questo mese, {month}, [il] mese di {month}, [il] resto del mese
    next_month: "[il] (prossimo mese|mese prossimo)"
  duration:
    0: "{n} [prossimi|prossime] {unit}, {h} (ora|ore|h) e {m} [<minutes>]"
    1: un (altro|altra) {unit}
    0.25: "[un|1] quarto d' {unit}, {n} {unit} e un quarto"
    0.5: "[una] (mezz|mezza|mezzo) {unit}, {n} {unit} e (mezza|mezzo)"
    0.75: (tre|3) quarti d' {unit}, {n} {unit} e tre quarti
    2: un paio (di|d') {unit}
    10: una decina di {unit}
    20: una ventina di {unit}
    30: "[una] (mezzora|mezzoretta)"
  interval:
    3600: una volta all'ora
    86400: >-
      quotidian(a|e|o), quotidianamente, giornalier(a|e|o), giornalmente, una volta al giorno, mattine, pomeriggi, sere, notti
    172800: a giorni alterni, un giorno sì e uno no
    604800: settimanale, settimanali, settimanalmente, una volta (a|alla) settimana
    1209600: a settimane alterne, ogni (quindici|15) giorni
    2629746: mensile, mensili, mensilmente, una volta al mese, di ogni mese
  repeating: (i|le|nei) {weekday}, sabati, domeniche, ricorrente, ricorrenti, ripetut(a|e|o), ripetitiv(a|e|o), che si (ripete|ripeta)
  unsupported: >-
    annuale, annualmente, {n} volte (al|a|alla) (giorno|settimana|mese), [il|la|l'] (primo|prima|ultimo|ultima) {weekday} (del|di),
    ultimo giorno (del|di), giorni (pari|dispari), ogni (due|tre) {weekday}
  zone: >-
    ora (di londra | di new york | di los angeles | di tokyo | di pechino | di mosca | americana |
    inglese | giapponese | cinese), fuso, gmt, utc
  vague: >-
    alba, tramonto, sorgere del sole, natale, pasqua, capodanno, ferragosto, giorno (dopo|prima|seguente|successivo), mezza, mezzo,
    quarto d', meno, cento, mille, (qualche|pochi|alcuni) {unit}, stessa ora, vacanze, ferie, festivi,
    in punto
  at: a, alle, all', sulle, verso, (intorno|attorno) (alle|all'|a), circa, quando (sono|saranno), {weekday} {d} alle
  for: per, entro
  to: a, ad, <to>, per, in, con
  by: ""
  of: di, d', <of>
  in: tra, fra, dopo, in, entro
  on_day: questo, questa, il, i, <in>
  from: da, dal, dalle, dall', dalla, dai, a partire (da|dal|dalle)
  starting: a partire (da|dal|dalle), da, dal
  until: (fino|sino) [a|al|alle|all'|alla]
  through: compreso, compresa, incluso, inclusa
  lasting: durante
  this: questo, questa
  every: ogni, (tutti i|tutte le)
  next: <next>, prossimi, prossime, successiv(a|o), seguente, che viene
  before: prima (di|<of>|che), (tra|fra) le
  after: dopo
  earlier: prima, più presto, in anticipo
  later: dopo, più tardi
  from_now: "[a partire] da (adesso|ora|oggi)"
  apart: di (distanza|intervallo)
  except: tranne, eccetto, salvo, escluso, esclusi, esclusa, a parte, ma non, meno
  and: e, ed, &, o, oppure
  or: o, oppure
  times: volte
  possessive: ""

cues:
  alarm: <clock>, alarm, sveglia (promemoria|attiva), radiosveglia
  alarms: sveglie, allarmi, le (due|tre) sveglie
  reminder: promemoria, reminder
  reminders: >-
    (i|miei|dei|quali|quanti|che|tutti i|prossimi) promemoria
  wake: >-
    (sveglia|svegliar|svegliate|risveglia)<me>, <me> (svegli|sveglia|sveglierai|sveglierà|sveglieresti|svegliassi|svegliare),
    <me> (puoi|potresti|può|devi) svegliare, (fammi|farmi|mi fai) (alzare|svegliare), buttami giù dal letto,
    ricordati di svegliar<me>,
    (essere|venire) (svegliato|svegliata|svegliati)
  remind: >-
    (ricorda|ricordar|ricordate|rammenta)<me>, ricordamelo, <me> (ricordi|ricorderai|ricorderesti|ricordassi),
    <me> (puoi|potresti|può|devi) ricordare, me lo ricordi, (fammi|aiutami a) ricordare, non farmi dimenticare,
    ricorda, ricordare, ricordati di
  rise: >-
    alzar<me>, mi (alzo|alzi|sveglio|alzerò|sveglierò), mi (devo|voglio) (alzare|svegliare), essere (in piedi|sveglio)
  alert: >-
    (avvisa|avvisar|avverti|avvertir|chiama)<me>, <me> (avvisi|avverti), <me> (puoi|potresti) avvisare,
    (dimmi|fammi sapere) quando sono, [un] avviso
  same_in_plural: ""
  plural: ""
  recall: qual, quale, quali, come, quanto, quanti, quante, chi, dove, perché, cosa, cos', il nome
  waking: ""
  may_be_security: allarme, allarmi
  clock_word: quando, quand', che (ora|ore)
  foreign: >-
    (allarme|allarmi) [di|d'|<of>|anti] [mia] <other_kind>, falso allarme, antifurto,
    (sistema|codice|centralina|centrale|pannello|sensore|sirena|impianto|tastiera) (di|d'|dell') allarme,
    (arma|armare|disarma|disarmare|disinserisci|disinserire|armato|disinserito), (inserisci|inserire) l'allarme,
    modalità (fuori casa|assente|notte|casa|vacanza), (lampada|luce|presa|volume|scena) [della|dell'|della mia] <clock>,
    [<to>|<in>|<on>|dalla] [<my>] <list>, (alla|nella|sulla) [mia] lista, sveglia (il pc|il computer|la tv|il server),
    più (forte|piano), sei sveglia
  other_domain: >-
    riproduci, riprodurre, ascolta, ascoltare, canta, canzone, canzoni, musica, brano, film, album, podcast, compra,
    comprare, acquista, ordina, invia, inviare, manda, mandare, messaggio, mail, email, e-mail, tweet, definizione, significa,
    traduci, tradurre, chi, timer, cronometro, conto alla rovescia, prezzo, costa, miglior[e], ricetta, notizie, meteo, che tempo,
    digli, dille, come (si|faccio|posso|funziona), cos'è (un|una)
  timer: timer, cronometro, conto alla rovescia
  other_list: >-
    (<to>|<in>|<on>|in) [<my>] (<list>|lista|calendario|agenda|playlist), (un|una) (riunione|appuntamento|evento),
    (questa|questo|mia|mio) (canzone|brano|musica)

  set: >-
    (impost|cre|programm|fiss|punt|regol|configur|prepar|sistem|avvi)<are>, (mett|rimett)<ere>, setta, settare, settami, pianifica, pianificare,
    inserisci[mi], inserire, fai, fammi, fare, (fai|fare|far|fa) (partire|suonare), suona, metteresti, imposteresti
  add: aggiung<ere>
  want: >-
    voglio, vorrei, vogliamo, desidero, serve, servirebbe, servono, occorre, [ho|avrei|abbiamo] bisogno, devo, deve, dobbiamo, dovrei,
    bisogna, mi piacerebbe, assicurati, fai in modo, mandami
  new: nuova, nuovo, altra, altro
  "on": (attiv|abilit)<are>, accend<ere>
  resume: (riattiv|ripristin|riabilit)<are>, (riaccend|riprend)<ere>
  "off": (disattiv|disabilit|stacc)<are>, disattive, spegn<ere>, spengi, spenga, spenta, disattivata
  stop: >-
    (ferm|stopp|silenzi|blocc|termin|arrest)<are>, interromp<ere>, stop, basta [così], silenzio, [stai] (zitta|zitto), taci, tacere, spegniti, in silenzioso, zittisci, fermati,
    (smetti|smettila|smettere) [di] [suonare], chiudi, finiscila
  cancel: (annull|lev)<are>, togli, togliere, toglimi, toglila, tolga, disdici, disdire, annullata
  delete: >-
    (cancell|elimin|resett|azzer|dimentic|svuot|scart)<are>, rimuov<ere>, (cancell|elimin)(ata|ate), rimossa, sbarazzati, sbarazzarmi,
    liberati, liberami, pulisci
  skip: (salt|ignor)<are>, sospend<ere>
  unskip: non saltare [più]
  pause: pausa, in pausa, in attesa
  snooze: snooze, sonnecchia
  change: >-
    (cambi|modific|spost|riprogramm|reimpost|aggiorn)<are>, modifichi, corregg<ere>, sostituisci, sostituire, (spost|cambi|modific)ata, invece
  postpone: (rimand|posticip|ritard|rinvi|prolung|allung)<are>, posponi, posponila, posporre, estendi
  advance: (anticip|accorci)<are>, riduci, ridurre
  sooner: indietro
  back: "[in] avanti"
  recurring: ricorrente
  rename: rinomin<are>, (cambi|modific)(a|are) [il] (nome|titolo)
  repeat: ripet<ere>, ripetizione
  rings: suona, suonano, suoni, suonare, suonerà, suoneranno, squilla, scatta, parte, che suoni, (fare|far) suonare
  ask: >-
    qual, quale, quali, quando, quand', che (ora|ore|giorno|giorni), [che] (cosa|cos'), dove, com'è, c'è, c'era, ci sono, ce ne sono, esiste, esistono, qualche,
    (mostr|elenc|controll|verific|conferm|indic|visualizz|guard|inform|parl|segnal|trov|cerc|riepilog)<are>, elenchi, verifichi, dimmi, dire, dirmi,
    dici, dica, legg<ere>, vedere, vedi, rivedi, sapere, sai, (fammi|farmi|fai) (sapere|vedere), conoscere, apri, aprire, descrivi,
    dammi (la lista|l'elenco|le|i|tutte|tutti|l'ora|l'orario), elenco, lista, (è|sono) [ancora|già|stata|state] <arranged>, è [ancora] attiva,
    stato, dettagli, informazioni, impostazioni, situazione, riepilogo, mi chiedo, (ho|hai|abbiamo|avevo) [già] <arranged>,
    (che|quali) promemoria
  count: quante, quanti, numero di, quanti promemoria
  time_left: quanto [tempo] (manca|resta|rimane), quanto tempo, (tra|fra) quanto, quanti minuti, quante ore, tempo (rimanente|rimasto|residuo)
  missed: >-
    pers(o|a|e|i), [che] cosa (mi sono (perso|persa)|ho perso), (mi sono (perso|persa)|ho perso) qualcosa
  what_missed: "[che] cosa (mi sono (perso|persa)|ho perso), (mi sono (perso|persa)|ho perso) qualcosa"
  at_start:
    ask: che, ho, hai, abbiamo, suonerà
    add_note: nota, appunto
    cancel: niente più
  at_end: {}
  separable: ""
  awake: >-
    sono [già] (sveglio|sveglia|in piedi|alzato|alzata), mi sono (svegliato|svegliata|alzato|alzata), ho (capito|sentito), mi alzo
  doze: >-
    non (ancora|ora|adesso), (lasciami|fammi) dormire, [ancora] un (po'|pochino|attimo|momento), [ancora] qualche minuto,
    voglio dormire, ripeti
  more: ancora, altri, altre, in più, un (altro|altra) {unit}
  again: di nuovo, ricordamelo, nuovamente, un'altra volta, risuona, riprova, risvegliami

  all: tutte, tutti, tutto, (tutti i|tutte le), tutti i promemoria, ogni, qualsiasi, entrambe, entrambi, (tutte|tutti) e due, le (due|tre) sveglie
  last: >-
    ultim(a|o|e|i), precedente, più recente, che ho appena (messo|impostato|creato), le {number} ultime
  only: solo, soltanto, solamente, una [sola] volta, [per] questa volta, stavolta
  instead: invece (di|che|<of>), anziché, al posto (di|<of>), piuttosto che
  one: quella, quello, quelle, quelli
  not: non, mai
  none: nessuna, nessun, niente, senza, niente più
  article: un, uno, una, qualche
  definite: >-
    <the>, <of>, <to>, questo, questa, quest', questi, queste, quel, quella, attuale, attuali, (il|la) {nth}, (tutti i|tutte le),
    [tutti] i promemoria
  mine: <my>, (mio|mia) {nth}, miei promemoria
  in_place: in, <in>, su, <on>, di, per
  here: qui
  everywhere: ovunque, dappertutto, tutte le stanze, tutti gli altoparlanti, tutta la casa
  household: di casa
  rouse: ""
  about: di, d', <of>, per, su, <on>, riguardo [a|<to>], a proposito (di|<of>)
  that: che, (ricorda|ricordati|segna) che, che (dice|dica), dicendo, con scritto, che (devo|dobbiamo|bisogna), per (ricordare|non dimenticare) [di|che]
  named: >-
    (chiam|intitol|denomin|etichett)(ata|ato), chiamala, chiamalo, (di|dal|col|con il|con) nome, con (l'etichetta|etichetta|il titolo), che si chiama
  as: come, in
  condition: quando, se, appena, ogni volta che
  because: perché, così, dato che, visto che, in modo (da|che), altrimenti
  clause: e, ma, poi, quindi, allora, perché
  polite: >-
    per (favore|piacere|cortesia), perfavore, cortesemente, gentilmente, grazie [mille], ti prego [di], ciao, ehi, hey, ok, okay, senti, scusa, buonanotte,
    puoi, potresti, può, potrebbe, potete, riesci a, ti (dispiace|dispiacerebbe), (è|sarebbe) possibile, posso, per me,
    non (dimenticare|dimenticarti|scordarti) di, (voglio|vorrei|ho bisogno) che, alexa, siri, google, jarvis, nabu,
    ehm
  filler: >-
    io, mi, me, ti, tu, ci, noi, si, ne, tua, sono, era, sia, sarà, essere, stata, ho, hai, ha, abbiamo, avere, già, ora, adesso, subito,
    attualmente, al momento, in questo momento, anche, pure, qui, se, più, molto, bene, proprio, esattamente, precise, esatte, spaccate, ore, orario, orari,
    tempo, giorno, giorni, giornata, <arranged>, attive, attivo, rimast(a|e|o), rimane, resta, manca, in programma,
    che (ho|hai|avevo|abbiamo) [<arranged>|creato], che (è|sono) <arranged>, se ce ne sono, definitivamente, telefono, altoparlante,
    dormire, sonno, presto, rumore, dammi, lascia, qualcosa, sempre, via, sta, suoneria,
    d'ora in (poi|avanti), da ora in poi

  "yes": >-
    sì, certo, certamente, ok, okay, va bene, d'accordo, vai, fallo, procedi, esatto, giusto, confermo, assolutamente,
    sicuro, sicura, volentieri
  "no": no, assolutamente no, meglio di no, (tienile|tienila|lasciale|lasciala), aspetta
  never_mind: lascia (stare|perdere), non importa, fa niente, niente, nulla, nessuna, nessuno
  undo: torna indietro, rimetti [tutto] come prima
  done: spunta
  unhandled: telefono, cellulare
  correct: scusa, anzi, meglio, (volevo dire|intendevo), facciamo
  too: anche, pure, un'altra, lo stesso

  devkit: devkit, devkits, dev kit, [open home|openhome] (devkit|dev kit), open home, openhome
  processor: cpu, processore
  metric:
    cpu: cpu, processore, carico, impegnato
    memory: memoria, ram
    temperature: temperatura, caldo, calda, gradi, scalda, surriscaldato
    uptime: uptime, tempo di (attività|funzionamento|accensione), da (quanto [tempo]|quando), ultimo riavvio
    wifi: wifi, wi-fi, rete, ssid, segnale, connesso, collegato, connessione, online, internet
    disk: disco, spazio, archiviazione, scheda sd
    health: salute, problema, problemi, (sta|funziona|tutto|va tutto) bene, [tutto] a posto, [che] non va, diagnostica
    all_stats: stato, statistiche, riepilogo, panoramica, rapporto, resoconto, valori, (dimmi|dammi|mostrami) tutto
  reading_word: >-
    usa, usando, uso, usat(a|o), utilizzo, utilizza, occupat(a|o), liber(a|o), disponibile, pien(o|a), livello, percentuale, potenza,
    sistema, dispositivo, funzione, nome, quanta, quanto
  how_is: come (sta|va), controlla
  control: riavvia, riavviare, volume, connetti, disconnetti, password
  weather: fuori, esterna, esterno, dentro, interna, termostato, riscaldamento, stanza, casa, previsioni, fa

  note: nota, appunto
  notes: note, appunti, taccuino, blocco note
  noted: (ho|avevo|mi sono) (annotato|appuntato|segnato), ti ho chiesto di ricordare
  add_note: >-
    <take> [una|un|questa] <note> [privata|personale], nuova nota [privata], (annot|appunt)(a|are|ati|ami) [questo], segnati, segna che,
    (ricorda|ricordati) (che|questo), memorizza, (aggiungi|scrivi|salva|segna) (alle|nelle) [mie] note [private]
  note_lead: che, che (dice|dica), dicendo, con scritto, di, per favore, in privato
  write: (aggiung|scriv|mett)<ere>, (salv|segn)<are>
  into_notes: (alle|nelle|tra le) [mie] note [private], (agli|negli|ai miei|nei miei) appunti
  note_topic: su, <on>, riguardo [a|<to>], a proposito (di|<of>), che (parla|parlano) (di|<of>), con
  private: >-
    privata, private, personale, personali, in privato, <take> [una|un|questa] <note> (privata|personale), nuova nota privata,
    (alle|nelle|tra le) [mie] note private, (aggiungi|scrivi|salva|segna) (alle|nelle) [mie] note private
