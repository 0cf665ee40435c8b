# The C library. <cstdlib> and its kin only import these names into std.
version: 1
library: POSIX

calls:
  - name: pthread_create
    role: spawn
    callback: {callable: arg2, runs: thread, passes: arg3}
  - {name: pthread_join, role: join}
  - {name: pthread_timedjoin_np, role: join, time: arg2}
  - {name: pthread_detach, role: detach}
  - {name: [pthread_self, pthread_equal], role: thread-id}
  - {name: [pthread_kill, pthread_cancel, siginterrupt], role: interrupt, signal-safe: true}
  - {name: pthread_once, callback: {callable: arg1, runs: now}}
  - {name: [pthread_mutex_lock, pthread_spin_lock, pthread_rwlock_wrlock], role: lock}
  - {name: [pthread_mutex_trylock, pthread_mutex_timedlock], role: lock, blocks: false}
  - {name: pthread_rwlock_rdlock, role: lock, shared: true}
  - {name: [pthread_mutex_unlock, pthread_spin_unlock, pthread_rwlock_unlock], role: unlock}
  - {name: [pthread_cond_signal, pthread_cond_broadcast], role: lock}
  - {name: pthread_cond_signal, role: notify, transient: true, once: true}
  - {name: pthread_cond_broadcast, role: notify, transient: true}
  - {name: [pthread_cond_signal, pthread_cond_broadcast], role: unlock}
  - {name: pthread_cond_wait, role: await, transient: true}
  - {name: [pthread_barrier_wait, sem_wait], role: await}
  - {name: pthread_cond_timedwait, role: await, time: arg2}
  - {name: sem_timedwait, role: await, time: arg1}
  - {name: sem_post, role: notify, signal-safe: true}

  # glibc's signal() sets SA_RESTART. For sigaction(), the analysis reads sa_flags.
  - name: signal
    role: handle-signal
    signals-from: arg0
    restarts: true
    callback: {callable: arg1, runs: signal}
  - name: [sysv_signal, sigset, sigaction]
    role: handle-signal
    signals-from: arg0
    callback: {callable: arg1, runs: signal}
  - {name: sigaddset, role: add-signal, signals-from: arg1}
  - {name: sigdelset, role: remove-signal, signals-from: arg1}
  - name: sigemptyset
    role: remove-signal
    signals: [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2]
  # SIG_BLOCK is 0, SIG_UNBLOCK 1 and SIG_SETMASK 2.
  - {name: [pthread_sigmask, sigprocmask], when: {argument: arg0, equals: 0}, role: block-signals, signals-from: arg1}
  - {name: [pthread_sigmask, sigprocmask], when: {argument: arg0, equals: 1}, role: unblock-signals, signals-from: arg1}
  - name: [pthread_sigmask, sigprocmask]
    when: {argument: arg0, equals: 2}
    role: unblock-signals
    signals: [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2]
  - {name: [pthread_sigmask, sigprocmask], when: {argument: arg0, equals: 2}, role: block-signals, signals-from: arg1}
  # These wait under a mask of their own.
  - name: [sigsuspend, ppoll, pselect, epoll_pwait]
    role: unblock-signals
    signals: [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2]
  - name: sigfillset
    role: add-signal
    signals: [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2]
  - {name: sigwait, role: await-signal, needs-mask: true, signals-from: arg0, value: arg1}
  - {name: sigwaitinfo, role: await-signal, needs-mask: true, signals-from: arg0, value: result}
  - {name: sigtimedwait, role: await-signal, needs-mask: true, signals-from: arg0, value: result, time: arg2}
  - {name: signalfd, role: open, opens: signals, needs-mask: true}
  - {name: signalfd, role: add-signal, object: result, signals-from: arg1}
  - {name: signalfd, role: add-signal, object: arg0, signals-from: arg1}

  - {name: [sleep, nanosleep], role: sleep, time: arg0, signal-safe: true}
  - {name: usleep, role: sleep, time: arg0, unit: microseconds, signal-safe: true}
  - name: clock_nanosleep
    when: {argument: arg1, equals: 0}
    role: sleep
    time: arg2
    signal-safe: true
  - {name: alarm, role: set-timer, time: arg0, signal-safe: true}
  - {name: [pause, sigsuspend, getchar], role: await-input}

  - {name: socket, role: open, opens: socket}
  - {name: [open, open64, openat, creat, fopen], role: open, opens: file}
  - {name: eventfd, role: open, opens: pipe}
  - {name: [pipe, pipe2], role: open, opens: pipe, value: arg0}
  - {name: socketpair, role: open, opens: pipe, value: arg3}
  - {name: timerfd_create, role: open, opens: timer}
  - {name: [epoll_create, epoll_create1], role: open, opens: poller}
  - {name: [accept, accept4], role: open, opens: socket}
  - {name: close, role: close-descriptor, signal-safe: true}
  - {name: fclose, role: close-descriptor}
  - {name: [read, readv, recv, recvfrom, recvmsg, eventfd_read], role: read, signal-safe: true}
  - {name: [write, writev, send, sendto, sendmsg, eventfd_write], role: write, signal-safe: true}
  # On Linux this wakes a thread in accept() or recv(), and close() does not.
  - {name: shutdown, role: hangup, signal-safe: true}
  - {name: connect, role: connect, signal-safe: true}
  # SOCK_NONBLOCK and O_NONBLOCK are 2048, F_SETFL is 4, FIONBIO 21537 and SO_RCVTIMEO 20.
  - {name: [socket, eventfd, timerfd_create], when: {argument: arg1, has-bits: 2048}, role: unblock, object: result}
  - {name: signalfd, when: {argument: arg2, has-bits: 2048}, role: unblock, object: result}
  - {name: accept4, when: {argument: arg3, has-bits: 2048}, role: unblock, object: result}
  - {name: pipe2, when: {argument: arg1, has-bits: 2048}, role: unblock}
  - {name: fcntl, when: {argument: arg1, equals: 4}, role: unblock}
  - {name: ioctl, when: {argument: arg1, equals: 21537}, role: unblock}
  - {name: setsockopt, when: {argument: arg2, equals: 20}, role: unblock}
  - {name: poll, role: poll, time: arg2, unit: milliseconds, signal-safe: true}
  - {name: ppoll, role: poll, time: arg2}
  - {name: [select, pselect], role: poll, object: arg1, time: arg4, signal-safe: true}
  - {name: [epoll_wait, epoll_pwait], role: poll, value: arg1, time: arg3, unit: milliseconds}
  - {name: epoll_ctl, role: watch, value: arg2}
  - {name: epoll_ctl, role: send, value: arg3}
  - name: [accept, accept4]
    role: accept
    advice: set a flag that ends the accept loop and finish the open connections

  - {name: exit, role: exit-with-cleanup, value: arg0}
  - {name: [_exit, _Exit, quick_exit], role: exit, value: arg0, signal-safe: true}
  - {name: raise, role: exit, signals-from: arg0, signal-safe: true}
  - {name: atexit, callback: {callable: arg0, runs: at-exit}}

  # _FORTIFY_SOURCE turns some of these into their __*_chk forms.
  - name: [printf, fprintf, vprintf, vfprintf, puts, fputs, putchar, putc, fputc, fwrite, fflush,
           perror, psignal, syslog, vsyslog, __printf_chk, __fprintf_chk, __syslog_chk]
    role: log
  - name: [malloc, calloc, realloc, free, aligned_alloc, posix_memalign, strdup, strndup, asprintf]
    role: allocate
