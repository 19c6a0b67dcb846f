package view

import "time"

// Backups is how the server's database is being kept safe.
type Backups struct {
	Database     string         `json:"database" enum:"sqlite,postgres" doc:"Muster backs up SQLite. PostgreSQL is for pg_dump."`
	EverySeconds int64          `json:"every_seconds" doc:"The time between scheduled backups, or 0 if none are taken."`
	Keep         int            `json:"keep" doc:"How many days, and how many weeks, keep their last backup."`
	Folder       string         `json:"folder" doc:"Where they are, on the server."`
	SameDisk     bool           `json:"same_disk" doc:"Whether that is on the database's own disk."`
	Copies       []Backup       `json:"copies" doc:"The scheduled backups, newest first."`
	Failure      *BackupFailure `json:"failure,omitempty" doc:"Present while the last attempt has failed."`
}

// Backup is one file in the backup folder.
type Backup struct {
	Name    string    `json:"name"`
	TakenAt time.Time `json:"taken_at"`
	Bytes   int64     `json:"bytes"`
}

// BackupFailure is a scheduled backup that could not be taken.
type BackupFailure struct {
	At     time.Time `json:"at"`
	Reason string    `json:"reason"`
}
