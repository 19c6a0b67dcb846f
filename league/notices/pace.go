package notices

import (
	"hash/crc32"
	"sync"
	"sync/atomic"
	"time"
)

// retries are the waits between the attempts at one delivery.
var retries = []time.Duration{
	5 * time.Second, time.Minute, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 5 * time.Hour, 10 * time.Hour,
	14 * time.Hour, 20 * time.Hour,
}

const turnLocks = 64

// pace keeps one server's workers from crowding a receiver.
type pace struct {
	turns [turnLocks]sync.Mutex
	// mailPausedUntil is set when the mail server has timed out.
	mailPausedUntil atomic.Pointer[time.Time]
}

// turn returns the lock under which a webhook is called, so that each call has
// seen the rate limit that the one before was told.
func (p *pace) turn(webhookID string) *sync.Mutex {
	return &p.turns[crc32.ChecksumIEEE([]byte(webhookID))%turnLocks]
}
