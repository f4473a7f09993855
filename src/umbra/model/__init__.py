"""Plain data. Field names here are the save format, so add fields with defaults and never rename one."""
