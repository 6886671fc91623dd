blueprint:
  name: Bedtime warning when the next alarm is at risk
  description: >-
    Tells you at bedtime if the next OpenHome alarm could fail, and also if it comes to be at risk
    later in the night.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    at_risk:
      name: The alarm clock's "Next alarm at risk" sensor
      default: binary_sensor.alarm_clock_next_alarm_at_risk
      selector:
        entity:
          filter: { integration: openhome, domain: binary_sensor, device_class: problem }
    bedtime:
      name: Bedtime
      default: "22:00:00"
      selector:
        time:
    morning:
      name: End of the night
      default: "06:00:00"
      selector:
        time:
    warn:
      name: How to warn you
      description: "`{{ reason }}` in a message becomes the reason."
      default:
        - action: persistent_notification.create
          data:
            title: Your next alarm could fail
            message: "{{ reason }}"
      selector:
        action:

variables:
  at_risk: !input at_risk
  reason: "{{ state_attr_translated(at_risk, 'reason') }}"

triggers:
  - trigger: time
    at: !input bedtime
  - trigger: state
    entity_id: !input at_risk
    to: "on"
    for: { minutes: 5 }

conditions:
  - condition: state
    entity_id: !input at_risk
    state: "on"
  - condition: time
    after: !input bedtime
    before: !input morning

actions: !input warn
