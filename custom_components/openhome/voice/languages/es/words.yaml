# Spanish. docs/languages.md explains the notation, and en/words.yaml each entry.

keywords: >-
  alar, alam, alrm, despert, despiert, despiért, record, recuerd, recuérd, acuérd, acuerd, acord, levant,
  levánt, snooz, pospo, avis, avís, alert, alért, llámame, llamame, notif, olvid, cuando sean, nota, anot, anót,
  apunt, apúnt, perdí, perdido, devkit, dev kit, dev-kit, open home, openhome, cpu, procesador,
  deshaz, deshacer
day_first: true
verb_final: false
twelve_is_noon: mornings
night_from: 17
room_of: (?i:cuarto|habitación|dormitorio|recámara|pieza) (?:de )?([A-ZÀ-Þ]\w+)
ordinal_suffixes: o, ro, ero, er, do, ra
compound_endings: ""
misspelt: >-
  alarma, alarmas, despertador, recordatorio, minutos, segundos, miércoles, viernes, domingo, despiértame,
  recuérdame
spellings: {}
regions: {}

macros:
  # The endings of an order: "cancela", "cancelar", "cancele", "cancélame", "me cancelas", "que canceles".
  ar: a, ar, e, arás, arías, ame, arme, eme, as, es, ala, arla, alo, arlo, alas, arlas
  ir: e, ir, a, eme, irme, es, as, ela, irla
  done: ada, adas, ado, ados
  me: me, nos
  the: el, la, los, las
  my: mi, mis, nuestra, nuestro, nuestras, nuestros
  las: la, las
  hours: horas, hora, h, hs, hrs, hr
  minutes: minuto, minutos, min, mins
  hour: "[<las>] {h} [<hours>], {named_hour}"
  eve: "[en|por] la noche del {weekday} al {weekday2}"
  weekend: fin de semana, finde
  next: próximo, próxima, siguiente
  clock: alarma, despertador
  arranged: puest(a|as|o|os), (program|configur|activ|fij|ajust)<done>, establecid(a|as|o|os), encendid(a|as|o)
  other_kind: >-
    seguridad, incendio, incendios, humo, fuego, casa, hogar, coche, carro, auto, puerta, ventana, garaje,
    gas, robo, intrusión, intrusos, piscina, inundación, fuga, monóxido, movimiento, pánico, nevera,
    congelador, moto, antirrobo, perimetral, sísmica, vecinal, horno, temporizador
  list: lista (de|de la|del) (compra|compras|tareas|súper|supermercado|pendientes|deseos)
  note: "[nueva|pequeña] nota"
  take: (tom|cre|agreg|guard|dej|grab)<ar>, haz, hazme, hacer, haga, (añad|escrib)<ir>
  wake_call: >-
    (llamada|alarma|hora) [de|del|para] (despertador|despertar), reloj despertador

placeholders:
  cardinal: {}
  ordinal: {3: tercer}
  weekday:
    1: lunes
    2: martes
    3: miércoles
    4: jueves
    5: viernes
    6: sábado, sábados
    7: domingo, domingos
  month:
    1: enero
    2: febrero
    3: marzo
    4: abril
    5: mayo
    6: junio
    7: julio
    8: agosto
    9: septiembre, setiembre
    10: octubre
    11: noviembre
    12: diciembre
  unit:
    1: segundo, segundos, seg
    60: minuto, minutos, min, mins, minutito, minutitos, minuticos
    3600: hora, horas, h, hr, hrs, horita, horitas
    86400: día, días
    604800: semana, semanas
    2629746: mes, meses
    31556952: año, años
  measure:
    1: >-
      metros, kilómetros, km, litros, ml, gramos, mg, kilos, kg, euros, pesos, dólares, por ciento,
      grados
  named_hour: {12: "mediodía, medio día", 24: "medianoche, media noche"}
  round: {5: "5, cinco", 10: "10, diez", 20: "20, veinte", 25: "25, veinticinco"}

time:
  clock:
    0: >-
      <las> ({h}|{time}|{compact}) [<hours>] [en punto], ({h}|{time}) en punto, {time} <hours>, (la|el) {named_hour},
      [<las>] {h} {mm}, [<las>] {h} cero {m}, <las> {h} <hours> {m} [<minutes>], <hour> (y|con) {m} [<minutes>],
      <hour> menos {less} [<minutes>], [<las>] {round} para (<las> {h}|[la|el] {named_hour}),
      {less} <minutes> para (<las> {h}|[la|el] {named_hour}),
      [las] (12|doce|12:00) [de la|del|de] {named_hour}, las cero {h} {mm}
    1: <hour> (y|con) (un minuto|uno), <las> {h} cero uno
    15: <hour> y ([un|1] cuarto|1/4)
    30: <hour> y (media|1/2)
    45: <hour> y tres cuartos
    -15: <hour> menos [un] cuarto, [un|al] cuarto para (<las> {h}|[la|el] {named_hour}), (quince|15) para <las> {h}
  half: {am: "am, a.m., de la madrugada", pm: "pm, p.m."}
  exact: ""
  joined_half: {am: a, pm: p}
  part:
    morning: >-
      (de|por|en|a) la mañana, (la|esta) mañana, mañanas, [de la|por la|en la|de|esta] madrugada, matutin(a|as|o),
      mañana (temprano|tempranito)
    noon: del (mediodía|medio día|día), hora de (comer|almorzar)
    afternoon: (de la|por la|en la|a la|la|esta|hoy|mañana|{weekday}) tarde, tardes
    evening: vespertin(a|as|o)
    night: "[de la|por la|en la|a la|la|de|esta] noche, noches, <eve>, nocturn(a|as|o)"
  day:
    -1: ayer, anoche
    0: hoy [tarde], esta (mañana|tarde|noche), [el] día de hoy
    1: "[el] día de mañana, mañana (temprano|tempranito|tarde), [la] (siguiente|próxima) mañana"
    2: pasado mañana
  tomorrow_or_morning: mañana, mñn
  weekday: {0: "los {weekday}, {weekday} tarde, <eve>, {weekday} {d} a"}
  weak: (recuerda|recuerde|acuérdate de) [que], recordar
  weekdays: >-
    [de|del|desde el|desde] {weekday} (a|al|hasta el|hasta) {weekday2}, entre [el] {weekday} y [el] {weekday2}
  days:
    12345: >-
      [día|días] [de] entre semana, entresemana, (día|días) de [la] semana, (día|días) (laborable|laborables|laboral|laborales|hábil|hábiles),
      días (de trabajo|de colegio|de escuela|de clase|de diario|lectivos), durante la semana
    67: <weekend>, fines de semana, findes
    1234567: toda la semana, [la] semana (entera|completa), todos los días de la semana, los (7|siete) días de la semana
  date: >-
    [el] [día] {d} [de] {month} [[de|del] {year}], {month} {d} [de {year}], el [día] {d}, día {d},
    [el] [día] {d} (de este|del) mes, {weekday} {d} a
  position: (el|la|mi) {nth}
  span:
    week: esta semana, [el] resto de la semana
    next_week: "[la] <next> semana, [la] semana (que viene|próxima|siguiente|entrante|que entra)"
    weekend: este <weekend>
    next_weekend: <next> <weekend>, <weekend> (que viene|próximo)
    month: este mes, {month}, [el] mes de {month}, [el] resto del mes
    next_month: "[el] <next> mes, [el] mes (que viene|próximo)"
  duration:
    0: "{n} [próximos|próximas|siguientes] {unit}, {h} (hora|horas|h) [y|con] {m} [<minutes>]"
    1: (otra|otro) {unit}
    0.25: "[un|1] cuarto de {unit}, {n} {unit} y cuarto"
    0.5: "[una] (media|medio) {unit}, {n} {unit} y (media|medio)"
    0.75: (tres|3) cuartos de {unit}
    1.5: "{unit} y (media|medio)"
    2: un par de {unit}
  interval:
    3600: una vez por hora, cada hora en (punto|la hora)
    86400: >-
      diari(a|as|o|os), diariamente, a diario, una vez (al|por) día, mañanas, tardes, noches
    172800: día (sí día no|por medio), un día sí y otro no, cada (dos|2) días
    604800: semanal[es], semanalmente, una vez (a la|por) semana
    1209600: quincenal, quincenalmente, cada (quince|15) días
    2629746: mensual[es], mensualmente, una vez (al|por) mes, de cada mes, de todos los meses
  repeating: >-
    los {weekday}, sábados, domingos, recurrente[s], repetitiv(a|as|o), repetid(a|as|o), periódic(a|o), que se repita
  unsupported: >-
    anual, anualmente, {n} veces (al|por|a la) (día|semana|mes), [el] (primer|último) {weekday} (de|del),
    [el] último día (de|del), (día|días|fecha|fechas) (par|pares|impar|impares|alternos), cada (dos|tres) {weekday}
  zone: >-
    (hora|horario) [estándar] (del este | del pacífico | central | de la montaña | de londres | de
    nueva york | de los ángeles | de tokio | de pekín | inglesa | japonesa | china), (zona
    horaria|huso horario), est, pst, cst, gmt, utc
  vague: >-
    amanecer, alba, atardecer, anochecer, (salida|puesta) del sol, navidad, nochebuena, nochevieja, pascua, año nuevo,
    día (siguiente|anterior|antes), media, cuarto de, menos, y pico, cien, mil, (unos|algunos|pocos|unas) {unit}, misma hora,
    vacaciones, festivo[s], feriado[s], en punto
  at: >-
    a, al, sobre, hacia, a eso de, alrededor de, como a, (cuando|en cuanto) (sean|son|sea), {weekday} {d} a
  for: para, pa, por
  to: a, al, para, por, hacia
  by: ""
  of: de, del
  in: en, dentro de, después de, de aquí a, al cabo de, tras
  on_day: este, el, los
  from: desde, a partir (de|del), (empezando|comenzando)
  starting: desde, a partir (de|del), (empezando|comenzando)
  until: hasta
  through: inclusive, incluido
  lasting: durante
  this: este
  every: cada, (todos los|todas las)
  next: <next>, próximos, próximas, siguientes, que viene, más temprana
  before: antes (de|del), entre
  after: después (de|del), tras
  earlier: antes, más (temprano|pronto), de (antelación|anticipación)
  later: después, más tarde, luego
  from_now: (a partir de|desde) (ahora|ya|hoy|este momento), de ahora
  apart: de (intervalo|diferencia)
  except: excepto, salvo, menos, pero no, a excepción (de|del)
  and: y, e, &, o
  or: o
  times: veces, repeticiones
  possessive: ""

cues:
  alarm: <clock>, alarm, alarme, <wake_call>, alarma [de] recordatorio, reloj [de] alarma
  alarms: alarmas, despertadores, llamadas de (despertador|despertar), las (dos|tres) alarmas
  reminder: recordatorio, recordaorio
  reminders: recordatorios, lista de recordatorios, los (dos|tres) recordatorios
  wake: >-
    (despierta|despierte|despertar|desperta|levanta|levante)<me>, <me> (despiertas|despiertes|despierte|despierta|despiertan|despierten),
    <me> (despertarás|despertará|despertarías|levantes|levantas), <me> (puedes|podrías|puede|podría|podés) (despertar|levantar),
    sácame de la cama, (ser|estar|esté) (despertado|despertada|despierto|despierta)
  remind: >-
    (recuerda|recuerde|recordar|recorda|acuerda)<me>[lo], <me> [lo] (recuerdas|recuerdes|recuerde|recordarás|recordarías),
    <me> (puedes|podrías|puede|podría|podés) recordar, (hazme|haceme|hágame) (acordar|recordar|acuerdo), ayúdame a recordar,
    no (me dejes olvidar|dejes que (me|se me) olvide), que no se me olvide, recuerda, recuerde, recordar, acuérdate de
  rise: >-
    levantar<me>, despertar, me (levanto|levante|despierto), me (voy a|tengo que|debo|quiero) (levantar|despertar),
    estar (levantado|levantada|en pie), despierta a, despierte a
  alert: >-
    (avisa|avise|avisar|alerta|alertar|notifica|notificar|llama)<me>, <me> (avisas|avises), <me> (puedes|podrías) avisar, [una] alerta, [un] aviso, (dime|hazme saber) cuando (sean|son)
  same_in_plural: ""
  plural: ""
  recall: cuál, cuáles, cómo, cuánto[s], cuánta[s], quién, dónde, por qué, qué (es|era|hora), el nombre
  waking: despertador, despertadores, <wake_call>
  may_be_security: alarma
  clock_word: cuándo, qué hora[s]
  foreign: >-
    (alarma|alarmas) [de|del|contra|anti] [la|mi] <other_kind>, falsa alarma, estado de alarma,
    (sistema|código|central|panel|sensor|sirena|teclado|detector) de [la] alarma, (arm|desarm)(a|ar|e|ada),
    modo (ausente|fuera|noche|nocturno|casa|vacaciones), (lámpara|luz|enchufe|volumen|escena|radio) [de|del|de la|de mi] <clock>,
    [a|en|de] [<the>|<my>] <list>, (a|en) (la|mi) lista, palabra de activación, más (alto|fuerte|bajo)
  other_domain: >-
    reproduc(e|ir), reproduzca, toca, tocar, escuchar, canta, canción, canciones, música, letra, película, álbum, podcast,
    compra, comprar, pide, pedir, envía, enviar, manda, mandar, mensaje, correo, email, tuit, tweet, definición,
    significa, traduce, traducir, deletrea, quién, temporizador[es], cronómetro, cuenta (atrás|regresiva),
    precio, cuesta, receta, noticias, clima, qué tiempo, dile, cómo (se|pongo|poner|puedo|funciona), qué es (un|una)
  timer: temporizador[es], cronómetro, cuenta (atrás|regresiva)
  other_list: >-
    (a|al|en) [<the>|<my>] (<list>|lista|calendario|agenda), (un|una) (reunión|cita|evento),
    (esta|esa|mi) (canción|música|emisora)

  set: >-
    restablece[r], pon, pon(me|nos|la|lo|ga|gas|game|go|er|erme|erla|es|e|eme|drás|drías), (configur|program|cre|fij|ajust|prepar|agend|asign|inici)<ar>,
    coloc<ar>, coloque, establec(e|er|es|eme), establezca[s], defin<ir>, haz, hazme, hacer, haga, setea, setear,
    suene, (haz|hacer) (sonar|que suene)
  add: añad<ir>, agreg<ar>, agregue[s], sum(a|ar|ale), añádele, agrégale
  want: >-
    necesito, necesitamos, necesitaré, quiero, queremos, quisiera, querría, me gustaría, deseo, tengo que, tenemos que,
    debo, debe, hay que, hace falta, voy a, asegúrate [de], (envía|manda)me, ocupo, preciso
  new: nueva, nuevo, otra, otro, adicional
  "on": (activ|prend|habilit|conect)<ar>, enciend(e|a|as|es), encender, prender
  resume: (reactiv|reanud|restaur|rehabilit)<ar>, (vuelve|volver|vuelva) a (activar|encender|prender|poner)
  "off": >-
    (apag|desactiv|desconect|deshabilit|inhabilit)<ar>, apague[s], apagada, desactivada[s]
  stop: >-
    parar, pare[s], párala, páralo, detén, deten(er|ga|gas|te|la|lo), detiene, (silenci|call|termin|cort|finaliz|descart|fren|acab)<ar>, enmudece[r], apágate, silenciada,
    silencio, cállate, basta, stop, alto, suficiente, (deja|dejar|deje) de [sonar], para de [sonar], para ya, ya para, vale ya, cierra
  cancel: (cancel|anul|quit|sac)<ar>, cancelada[s], saque, cancelación
  delete: >-
    (borr|elimin|retir|olvid|limpi|desprogram|resete|vaci|despej)<ar>, suprim<ir>, remueve, remueva, remover, olvídate,
    deshazte, deshacer(se|me), deshágase, deshaz, deshacer, (borr|elimin)(ada|adas)
  skip: (salt|ignor|salte)<ar>, sáltate, saltarse, omit<ir>, suspend(e|er|a)
  unskip: no [te] (saltes|omitas), (deja|dejar) de (saltar|omitir)
  pause: paus<ar>, en pausa, en espera
  snooze: snooze, (duerme|dormir) (la|mi), dormit<ar>, repetición de alarma, botón de (posponer|repetición), modo (repetición|siesta)
  change: >-
    cambio, (cambi|reprogram|edit|reajust|reconfigur|pas|traslad|alter)<ar>, (modific|actualiz|reemplaz)<ar>, modifique[s], actualice[s],
    reemplace, muev(e|a|es|as|ela|eme), mover, moverla, corrige, corregir, sustituye, corre, correr, mejor
  postpone: >-
    pospón, pospon(er|ga|gas|es|e|la|lo|erla|me), (retras|atras|aplaz|posterg|alarg|prolong|demor|ampli|aument)<ar>, aplace, postergue,
    extiende, extender
  advance: (adelant|anticip|acort)<ar>, reduce, reducir, rest(a|ar|ale), quítale, quitarle
  sooner: arriba, [hacia] atrás
  back: hacia adelante
  recurring: recurrente, repetitiva
  rename: renombr<ar>, cambi(a|ar|e|ale|arle) el (nombre|título), cambi(a|ar|e) la etiqueta
  repeat: repite, repetir, repita, repítela, repetición
  rings: suena, suenan, suene, sonar, sonará, sonarán, (se active|se activa|se apaga|se dispare|comience|empiece), que suene
  ask: >-
    tengo yo, cuál, cuáles, cuándo, qué hora[s], qué día[s], qué (es|era), dónde, hay, había, habrá, existe[n], alguna[s], algún,
    (muestr|enseñ|enumer|revis|confirm|mir|consult|inform|indic|habl|verific|cheque|chec|repas|detall|busc|mostr)<ar>, (a|la|una|en) lista,
    comprueb(a|e|as), comprobar, verifique, listar, lístame, dime, di, diga, dígame, decir, decirme, decime, dices, lee, leer, léeme, lea, lees,
    leerme, cuéntame, ver, saber, (hazme|déjame) (saber|ver), conocer, abre, abrir, encuentra, describe,
    dame (una lista|la lista|mis|las|los|todas|todos|la hora), (está|están|sigue|siguen) (<arranged>|activa|activas), estado, detalles, información, ajustes,
    configuración, configuraciones, resumen, me pregunto, pusiste, establecí, estableciste, configuraste, programaste, puse, (he|has) (puesto|programado|configurado)
  count: cuántas, cuántos, número de, cantidad de
  time_left: cuánto [más] (tiempo|falta|queda|me queda|le queda|le falta), cuántos minutos, cuántas horas, tiempo (restante|queda|falta), en cuánto
  missed: >-
    perdí, perdid(o|a|as|os), (qué me|me) (perdí|he perdido) [algo]
  what_missed: qué me (perdí|he perdido), me (perdí|he perdido) algo
  at_start:
    ask: lista, qué, qué tengo que, tengo, tienes, tenemos, tenía, está (mi|la|el|alguna), está ya, están, es, sigue, sonará, va a sonar
    stop: para
    cancel: no más
    add_note: nota
  at_end:
    stop: para
  separable: ""
  awake: >-
    [ya] estoy (despierto|despierta|levantado|levantada), ya [me] (levanté|desperté|levanto|he despertado|he levantado),
    ya (voy|está|vale|te oí|te escuché)
  doze: >-
    (todavía|aún|ahora) no, déjame dormir, un (poco|poquito|rato|ratito|momento) [más], unos minutos [más],
    (quiero|voy a) (dormir|seguir durmiendo), más tiempo, repite, repetir, repetición, dormir
  more: más, otros, otras, extra, adicionales, (otra|otro) {unit}
  again: otra vez, recuérdamelo, de nuevo, nuevamente, (vuelve|volver|vuelva) a [sonar]

  all: todas, todos, todo, (todos los|todas las), cada, ambas, ambos, cualquier, (los|las) dos, las (dos|tres) alarmas
  last: >-
    últim(a|o|as|os), anterior, más reciente, que acabo de (poner|crear|programar|configurar), las {number} últimas
  only: solo, solamente, únicamente, nada más, apenas, una [sola] vez, [por] esta vez
  instead: en (vez|lugar) (de|del)
  one: la (de|del|que), el (de|del|que)
  not: "no, que no, nunca, jamás, ya no, tampoco"
  none: ningún, ninguna, sin, no más
  article: un, una, unos, unas, algún, alguna, algunas
  definite: <the>, (duerme|dormir) la, está (la|el), este, esta, estos, estas, ese, esa, esos, esas, del, al, actual[es], (el|la) {nth}, (todos los|todas las)
  mine: <my>, (duerme|dormir) mi, está mi, mi {nth}
  in_place: en, de, del, para
  here: aquí
  everywhere: todas partes, todas las habitaciones, todos los (cuartos|altavoces), toda la casa
  household: la casa
  rouse: despierta a, despierte a
  about: de, del, para, sobre, acerca (de|del), lo (de|del)
  that: >-
    que, de que, que (diga|dice), diciendo, (recuerda|recuerde|acuérdate [de]) que, que (tengo|tenemos|hay) que, que debo,
    para (recordar|acordarme|no olvidar) [de|que]
  named: >-
    (llam|titul|etiquet|denomin|nombr)(ada|ado) [como], que se (llame|llama), (llámala|llámalo|nómbrala|etiquétala),
    con (el|la|una|un) (nombre|etiqueta|título) [de], con (nombre|etiqueta)
  as: como
  condition: cuando, si, en cuanto, cada vez que
  because: porque, ya que, para que, pues, así
  clause: y, pero, entonces, así que, porque
  polite: >-
    por favor, porfa, porfavor, [muchas] gracias, hola, oye, hey, ok, okay, vale, bueno, buenas noches, buenos días, eh,
    puedes, podrías, puede, podría, podés, podéis, pueden, te importaría, (sería|es) posible, puedo, (para|por) mí, favor de,
    no [te] olvides [de], (necesito|quiero|me gustaría|quisiera) que, por qué no, alexa, siri, google, jarvis, nabu
  filler: >-
    yo, me, te, tú, nos, se, le, lo, usted, su, eso, esto, es, son, era, está, están, estar, ser, sea, esté, será, fue, he, has, ha,
    tengo, tienes, tiene, tenemos, tenía, tener, va, va a, ya, ahora [mismo], ahorita, actualmente, en este momento, aún, todavía, también,
    aquí, con, si, muy, bien, justo, exactamente, aproximadamente, más o menos, hora, horas, horario[s], tiempo, día, días,
    <arranged>, activ(o|os), activas, pendiente[s], restante[s], queda[n], falta[n], prevista[s],
    que [yo] (tengo|tenía|tienes|hay|puse|pusiste|configuré|programé|creé|establecí|he puesto|he configurado|he programado),
    que (está|están) [<arranged>], permanentemente, definitivamente, teléfono, móvil, celular, altavoz, reloj, dormir,
    sueño, temprano, ruido, dame, deja, déjame, algo, siempre,
    a partir de ahora, de ahora en adelante

  "yes": >-
    sí, claro [que sí], vale, ok, okay, de acuerdo, por supuesto, adelante, hazlo, dale, correcto, exacto, eso es,
    confirmo, venga, seguro, estoy (seguro|segura), está bien
  "no": no, para nada, de ninguna manera, mejor no, (déjalas|déjala|déjalos), espera, negativo
  never_mind: olvídalo, déjalo, da igual, no importa, nada, ninguna, ninguno
  undo: deshaz, deshazlo, deshacer
  done: marca
  unhandled: teléfono, móvil, tono
  correct: perdón, perdona, mejor, quise decir, quería decir, digo, que sea
  too: también, otra, igual, lo mismo

  devkit: devkit, devkits, dev kit, [open home|openhome] (devkit|dev kit), open home, openhome
  processor: cpu, procesador
  metric:
    cpu: cpu, procesador, carga, ocupado
    memory: memoria, ram
    temperature: temperatura, caliente, calor, grados, sobrecalentado
    uptime: >-
      uptime, tiempo (de actividad|encendido|de funcionamiento), cuánto [tiempo] lleva, desde cuándo, último reinicio
    wifi: wifi, wi-fi, red, ssid, señal, conectado, conexión, en línea, internet
    disk: disco [duro], almacenamiento, espacio, tarjeta sd
    health: salud, problema[s], fallo[s], (está|va|funciona) [todo] bien, todo (está|va) bien, (va|anda) mal, algo mal, diagnóstico
    all_stats: estado, estadísticas, resumen, informe, reporte, lecturas, métricas, (dime|dame|muéstrame) todo
  reading_word: >-
    usa, usando, uso, usad(a|o), utiliza, utilizando, consume, libre, disponible, llen(o|a), nivel, porcentaje, intensidad,
    sistema, dispositivo, funcionando, nombre, cuánta, cuánto, tan
  how_is: cómo (está|va|anda), revisa, comprueba
  control: reinici<ar>, volumen, contraseña, bloque<ar>
  weather: fuera, afuera, exterior, dentro, adentro, termostato, calefacción, habitación, casa, pronóstico, hace

  note: nota
  notes: notas, apuntes, libreta, cuaderno, bloc de notas
  noted: qué (anoté|apunté), (he|tengo) (anotado|apuntado), te pedí (recordar|que recordaras)
  add_note: >-
    <take> [una|esta|otra] <note> [privada|personal], (recuerda|recuerde|recordá|acuérdate [de]) (que|esto), nueva nota [privada], (anot|apunt)(a|ar|e|ame|ate) [esto],
    memoriza, (añade|agrega|guarda|escribe|apunta|anota) (a|en) mis notas [privadas]
  note_lead: que, de que, que (diga|dice), diciendo, de, por favor, en privado
  write: (añad|escrib)<ir>, (agreg|guard)<ar>, pon, (anot|apunt)(a|ar|e)
  into_notes: (a|en) (mis|las) notas [privadas], en mi (libreta|cuaderno)
  note_topic: sobre, acerca (de|del), que (habla|hablan) (de|del), que (menciona|mencionan), con
  private: >-
    privada[s], personal[es], en privado, <take> [una|esta|otra] <note> (privada|personal), nueva nota privada,
    (a|en) (mis|las) notas privadas, (añade|agrega|guarda|escribe|apunta|anota) (a|en) mis notas privadas
