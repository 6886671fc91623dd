blueprint:
  name: Wake me before my first calendar event
  description: >-
    Keeps an OpenHome alarm set before the first event of each day, and follows when that moves or
    goes. To sleep in, skip the alarm or switch it off: one that you delete comes back.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    calendars:
      name: Calendars
      description: All-day events do not count.
      selector:
        entity:
          multiple: true
          filter:
            domain: calendar
    before:
      name: Time before the event
      default: { hours: 1, minutes: 0, seconds: 0 }
      selector:
        duration:
    earliest:
      name: Only events that start from
      default: "05:00:00"
      selector:
        time:
    latest:
      name: Only events that start up to
      default: "12:00:00"
      selector:
        time:
    speakers:
      name: Speakers
      description: Leave this empty for the alarm clock's default speakers.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            - domain: media_player
            - domain: assist_satellite
    label:
      name: Label of the alarm
      default: First event
      selector:
        text:

# A calendar that never answers must not hold up the next look.
mode: restart
variables:
  chosen: !input calendars
  before: !input before
  earliest: !input earliest
  latest: !input latest
  speakers: !input speakers
  # The clock's own calendar would have the alarm ring before itself.
  calendars: >-
    {{ ([chosen] if chosen is string else chosen)
       | reject('in', integration_entities('openhome')) | unique | list }}
  key: "first event {{ this.attributes.get('id', this.entity_id) | md5 }}"
  lead: >-
    {{ (timedelta(**before) if before is mapping else as_timedelta(before | string)).total_seconds() }}
  # In seconds on the wall clock. The hours may run past midnight, and count for the day they begin.
  opens: "{{ (today_at(earliest) - today_at()).seconds }}"
  length: "{{ (today_at(latest) - today_at(earliest)).seconds }}"

triggers:
  # A calendar's state tells only of its next event.
  - trigger: time_pattern
    minutes: /5
    seconds: 30
  - trigger: state
    entity_id: !input calendars
  - trigger: homeassistant
    event: start
  - trigger: event
    event_type: automation_reloaded

conditions:
  - "{{ calendars | count > 0 and calendars | reject('has_value') | list == [] }}"

actions:
  - action: calendar.get_events
    target:
      entity_id: "{{ calendars }}"
    data:
      start_date_time: "{{ today_at() - timedelta(days=1) }}"
      duration: { days: 9 }
    response_variable: agenda
  - condition: "{{ agenda | count == calendars | count }}"
  - action: openhome.get_alarms
    response_variable: clock
  - variables:
      alarm: "{{ clock.alarms | selectattr('key', 'eq', key) | first | default(none) }}"
      due: >-
        {{ 0 if not alarm else (alarm.start if 'T' in alarm.start
           else alarm.start ~ 'T' ~ (alarm.time or '00:00')) | as_datetime | as_local | as_timestamp }}
      # The alarm's description ends in the start of the event that it was set for.
      its_day: >-
        {% set start = alarm and as_datetime((alarm.description or '')[-16:], none) %}
        {{ (start - timedelta(seconds=opens)).date() if start else '' }}
  - alias: Leave a ring that is under way or about to be
    condition: >-
      {{ not alarm or not (alarm.status in ['ringing', 'snoozed']
         or alarm.next and as_timestamp(alarm.next) < as_timestamp(now()) + 10) }}
  - alias: An alarm that is over stays for as long as its day could have another
    condition: >-
      {{ not its_day or due > as_timestamp(now()) or as_timestamp(now()) + lead
         >= as_timestamp(as_local(as_datetime(its_day)) + timedelta(seconds=opens + length)) }}
  - variables:
      # The first event of the first day that still needs an alarm, or 0.
      event: >-
        {% set found = namespace(days=[], starts=[]) %}
        {% for start in agenda.values() | map(attribute='events') | sum(start=[])
           | map(attribute='start') | select('contains', 'T') | map('as_timestamp') | sort %}
          {% set shifted = as_local(as_datetime(start)) - timedelta(seconds=opens) %}
          {% set day = shifted.date() | string %}
          {% if shifted.hour * 3600 + shifted.minute * 60 <= length and day not in found.days %}
            {% set found.days = found.days + [day] %}
            {% if start - lead > as_timestamp(now()) or day == its_day and due > as_timestamp(now()) %}
              {% set found.starts = found.starts + [start] %}
            {% endif %}
          {% endif %}
        {% endfor %}
        {{ found.starts | first | default(0) }}
      description: >-
        Set for {{ (event - lead) | timestamp_custom('%H:%M') }}, before the event at
        {{ event | timestamp_custom('%Y-%m-%d %H:%M') }}
  - choose:
      - conditions: "{{ not event }}"
        sequence:
          - condition: "{{ due > as_timestamp(now()) }}"
          - action: openhome.cancel_alarm
            data:
              key: "{{ key }}"
      # Setting it again would undo a skip, a switch-off or a time that the user gave it.
      - conditions: "{{ alarm is mapping and alarm.description == description }}"
        sequence:
          - condition: "{{ alarm.speakers != ([speakers] if speakers is string else speakers) }}"
          - action: openhome.update_alarm
            data:
              key: "{{ key }}"
              speakers: !input speakers
      # If the event has moved too close for the whole time before it, the alarm rings at once.
      - conditions: >-
          {{ event - lead > as_timestamp(now())
             or alarm is mapping and alarm.status == 'scheduled' and event > as_timestamp(now()) }}
        sequence:
          - action: openhome.set_alarm
            data:
              key: "{{ key }}"
              time: "{{ [event - lead, as_timestamp(now()) + 5] | max | timestamp_local }}"
              label: !input label
              description: "{{ description }}"
              speakers: !input speakers
              keep: true
