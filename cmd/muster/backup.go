package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/backup"
)

type backupFlags struct {
	BackupEvery time.Duration `env:"MUSTER_BACKUP_EVERY" default:"6h" placeholder:"DURATION" help:"The time between backups of a SQLite database (${default}). 0 takes none."`
	BackupDir   string        `env:"MUSTER_BACKUP_DIR" placeholder:"FOLDER" help:"An existing folder for them, in place of the folder \"backups\" beside the database."`
	BackupKeep  int           `env:"MUSTER_BACKUP_KEEP" default:"7" placeholder:"N" help:"How many days, and how many weeks, keep their last backup (${default})."`
}

func (f backupFlags) policy() (backup.Policy, error) {
	switch {
	case f.BackupEvery != 0 && f.BackupEvery < time.Second:
		return backup.Policy{}, fmt.Errorf("--backup-every must be at least 1s, or 0 for no backups, not %s", f.BackupEvery)
	case f.BackupKeep < 1:
		return backup.Policy{}, errors.New("--backup-keep must be at least 1")
	}
	return backup.Policy{Every: f.BackupEvery, Folder: f.BackupDir, Keep: f.BackupKeep}, nil
}

type backupCommand struct {
	databaseFlag
	To string `arg:"" optional:"" name:"file" help:"A new file, or a folder to put a dated one in. Without it, the folder \"backups\" beside the database."`
}

func (c *backupCommand) Run(ctx context.Context, out *console) error {
	file, err := c.locateBeside(c.To)
	if err != nil {
		return err
	}
	// The label keeps the schedule from thinning it out.
	to, dated := c.To, file.BackupName(database.Stamp(time.Now())+"-manual")
	if to == "" {
		to = filepath.Join(file.BackupFolder(), dated)
	} else if isFolder(to) {
		to = filepath.Join(to, dated)
	}
	if err := file.CheckDisk(filepath.Dir(to)); err != nil {
		return err
	}
	if err := file.BackUp(ctx, to); err != nil {
		return err
	}
	_, err = fmt.Fprintln(out.stdout, to)
	return err
}

// locateBeside refuses a database's URL in a backup's place, where its password would become a file's name.
func (f databaseFlag) locateBeside(backupPath string) (database.File, error) {
	if strings.Contains(backupPath, "://") {
		return database.File{}, errors.New("a backup is a file, not a URL: name the database with --database")
	}
	return database.Locate(f.Database)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || path != "" && os.IsPathSeparator(path[len(path)-1])
}

type restoreCommand struct {
	databaseFlag
	From string `arg:"" name:"file" help:"The backup."`
}

func (c *restoreCommand) Run(ctx context.Context, out *console) error {
	file, err := c.locateBeside(c.From)
	if err != nil {
		return err
	}
	if isFolder(c.From) {
		return fmt.Errorf("%s is a folder: name one backup in it", c.From)
	}
	kept, err := file.Restore(ctx, c.From, time.Now())
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	report := fmt.Sprintf("Restored %s from %s.\n", c.Database, c.From)
	if kept != "" {
		report += fmt.Sprintf("The database that it replaced is kept as %s.\n", kept)
	}
	_, err = fmt.Fprint(out.stdout, report)
	return err
}
