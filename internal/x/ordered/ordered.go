// Package ordered does numbered work on many cores and hands over the results in order.
package ordered

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Map calls produce for 0 to n-1 on jobs goroutines (all cores if jobs is 0), and consume for each
// result in order on one. About twice as many results as jobs exist at a time, however large n is.
// The error is that of the lowest index that failed, so it does not depend on jobs either.
// No call is still running when Map returns.
func Map[T any](ctx context.Context, n, jobs int, produce func(i int) (T, error), consume func(i int, result T) error) error {
	if jobs == 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	jobs = max(1, min(jobs, n))
	type outcome struct {
		result T
		err    error
	}
	queue := make(chan chan outcome, 2*jobs)
	ctx, stop := context.WithCancel(ctx)
	var workers errgroup.Group
	workers.SetLimit(jobs)
	go func() {
		defer close(queue)
		for i := 0; i < n && ctx.Err() == nil; i++ {
			slot := make(chan outcome, 1)
			queue <- slot
			workers.Go(func() error {
				var o outcome
				if o.err = ctx.Err(); o.err == nil {
					o.result, o.err = produce(i)
				}
				slot <- o
				return nil
			})
		}
		_ = workers.Wait() // Errors travel in the slots.
	}()
	defer func() {
		stop()
		for range queue { // Draining lets the feeder finish, and it closes the queue last.
		}
	}()

	for i := range n {
		slot, open := <-queue
		if !open {
			return ctx.Err()
		}
		o := <-slot
		if o.err != nil {
			return o.err
		}
		if err := consume(i, o.result); err != nil {
			return err
		}
	}
	return nil
}

// Each draws some tasks, many at once, and passes on in order what it takes from each.
func Each[Task, T any](ctx context.Context, draw func(id string) (Task, error), ids []string, take func(Task) (T, error), use func(T)) error {
	return Map(ctx, len(ids), 0,
		func(i int) (taken T, err error) {
			drawn, err := draw(ids[i])
			if err != nil {
				return taken, err
			}
			return take(drawn)
		},
		func(_ int, taken T) error { use(taken); return nil })
}
