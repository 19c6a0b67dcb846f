package database

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// diskSuffix names the file beside a database that says, for each folder that has had its backups, where its disk is mounted.
const diskSuffix = ".backup-disk"

// requireFolder refuses a backup folder that does not exist, unless it would be beside the database. A missing
// folder elsewhere may be on an unplugged disk, and creating it would put the backups on the wrong one.
func (f File) requireFolder(folder string) error {
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) && filepath.Dir(folder) != filepath.Dir(f.path) {
		return fmt.Errorf("there is no folder %s: connect its disk or, if that is connected, make the folder", folder)
	}
	return nil
}

// CheckDisk refuses a folder for backups whose disk has gone and left an empty mount
// point behind. Another disk in the same place is accepted, so two can take turns.
func (f File) CheckDisk(folder string) error {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	now, err := mountPoint(folder)
	if err != nil {
		return nil //nolint:nilerr // BackUp makes a missing folder, or says what is wrong with it.
	}
	disks := map[string]string{}
	// Without a record that can be read, this is the folder's first use.
	if record, err := os.ReadFile(f.path + diskSuffix); err == nil {
		_ = json.Unmarshal(record, &disks)
	}
	before, known := disks[folder]
	// An empty mount point lies on the disk above it, which is often the database's own.
	unmounted := f.SharesDiskWith(folder) || len(now) < len(before)
	switch {
	case before == now, !known && unmounted:
		return nil
	case unmounted:
		return fmt.Errorf("%s was on a disk at %s, which is not connected. If the folder has moved for good, delete %s", folder, before, f.path+diskSuffix)
	}
	disks[folder] = now
	record, err := json.Marshal(disks)
	if err := errors.Join(err, os.WriteFile(f.path+diskSuffix, record, 0o600)); err != nil {
		return fmt.Errorf("record the disk of the backups: %w", err)
	}
	ownLike(f.path+diskSuffix, f.path)
	return nil
}

// SharesDiskWith reports whether a folder is on the database's own disk.
func (f File) SharesDiskWith(folder string) bool {
	theirs, err := mountPoint(folder)
	own, _ := mountPoint(filepath.Dir(f.path))
	return err == nil && theirs == own
}

// mountPoint returns the highest folder above this one that is on the same disk.
func mountPoint(folder string) (string, error) {
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return "", err
	}
	for parent := filepath.Dir(folder); parent != folder && sameDevice(folder, parent); parent = filepath.Dir(folder) {
		folder = parent
	}
	return folder, nil
}
