"""What can be asked of the alarms, as typed requests, and what each makes of them. Pure."""
