blueprint:
  name: Follow my phone's next alarm
  description: >-
    Keeps an OpenHome alarm set to the next alarm of your phone. To have only the phone ring, skip
    the alarm or switch it off: one that you delete comes back.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    sensor:
      name: The phone's "Next alarm" sensor
      description: Enable it in the companion app, under "Manage sensors".
      selector:
        entity:
          filter: { domain: sensor, device_class: timestamp }
    offset:
      name: Offset
      description: How long after the phone it rings, or before if negative.
      default: { hours: 0, minutes: 0, seconds: 0 }
      selector:
        duration:
          allow_negative: true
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
      default: Phone
      selector:
        text:

mode: queued
max_exceeded: silent
variables:
  sensor: !input sensor
  offset: !input offset
  speakers: !input speakers
  key: "phone {{ this.attributes.get('id', this.entity_id) | md5 }}"
  shift: "{{ (timedelta(**offset) if offset is mapping else as_timedelta(offset | string)).total_seconds() }}"

triggers:
  - trigger: state
    entity_id: !input sensor
  - trigger: state
    entity_id: !input sensor
    to: unavailable
    for: { minutes: 2, seconds: 1 }
  # The rest catch up with what the sensor did while a ring was under way, or nobody was looking.
  - trigger: openhome.dismissed
  - trigger: openhome.missed
  - trigger: time_pattern
    minutes: /5
    seconds: 30
  - trigger: homeassistant
    event: start
  - trigger: event
    event_type: automation_reloaded

actions:
  - action: openhome.get_alarms
    response_variable: clock
  - variables:
      alarm: "{{ clock.alarms | selectattr('key', 'eq', key) | first | default(none) }}"
      phone: "{{ as_timestamp(states(sensor), 0) }}"
      description: >-
        Set for {{ (phone + shift) | timestamp_custom('%H:%M:%S') }}, by the phone's alarm at
        {{ phone | int | timestamp_local }}
  # The sensor moves on as the phone rings, and the phone's clock may be ahead. The alarm's
  # description ends in the time of the phone's alarm that it was set for.
  - alias: Leave a ring that is under way, or whose time on the phone has come
    condition: >-
      {% set soon = as_timestamp(now()) + 60 %}
      {{ not alarm or not (alarm.status in ['ringing', 'snoozed'] or alarm.next and (
           as_timestamp(alarm.next) < soon
           or as_timestamp((alarm.description or '')[-25:], soon) < soon)) }}
  - choose:
      # It is also unavailable around a restart, and "restored" until its integration has loaded.
      - conditions: "{{ is_state(sensor, 'unavailable') }}"
        sequence:
          - condition: >-
              {{ alarm is mapping and not state_attr(sensor, 'restored')
                 and now() - states[sensor].last_updated >= timedelta(minutes=2) }}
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
      - conditions: "{{ phone + shift > as_timestamp(now()) + 1 }}"
        sequence:
          - action: openhome.set_alarm
            data:
              key: "{{ key }}"
              time: "{{ (phone + shift) | timestamp_local }}"
              label: !input label
              description: "{{ description }}"
              speakers: !input speakers
