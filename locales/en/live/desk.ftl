## Live mode at the desk. A relay is the server that passes sealed messages between the devices. The
## desk is the laptop that runs the event. A deputy is a helper who enters results on a phone.

live-about = One QR code for the whole event. Phones and screens follow the pairings, results and standings as they change, and deputies can enter results.
before-going-live = Before you go live
what-leaves = The list of entrants and the published pairings, results and standings leave this device, with the names, titles, ratings and clubs that they show.
who-reads = Anyone who has the link, or sees the poster, can read them. Nobody can change anything with that link.
what-relay-sees = They pass through a server called a relay, encrypted with a key that only the link holds. The relay cannot read them. It sees network addresses, times and sizes, and may keep what it was sent.
what-stays = Drafts, dates of birth and the players’ other details stay here, unless you set up a standby laptop. Viewers never get them.
relay-address = Relay address
relay-about = You need a Nostr relay that this laptop and the phones can reach.
how-to-get-relay = How to set one up
go-live = Go live
bad-relay = Enter the relay’s address, such as wss://relay.example.org or ws://192.168.1.20:6969.
insecure-relay = This page was opened over https, so the browser allows only a relay whose address begins with wss://.
keys-not-stored = The browser’s storage is full or denied, so the keys and entries of live mode cannot be kept. Delete an old event and try again.
keys-unreadable = The keys of live mode for this event are damaged, or from a newer version of Quadrille. Update Quadrille, or forget the keys and go live again with new links.
too-large-for-live = This event is too large to be sent.
desk-online = This event is live. Keep it open in this tab, or nothing is sent.
desk-offline = The relay does not answer. Carry on as usual: everything is sent once it does.
sent-by-other-tab = The tab that edits this event is the one that is connected.
have-a-look = Have a look

## Beside the event’s name. They are short.

badge-live = Live
badge-offline = Live: not connected
badge-standby = Standby
badge-standby-offline = Standby: not connected
badge-ending = Live: ending
# $count (Number)
badge-disputes =
    { $count ->
        [one] { $count } result to decide
       *[other] { $count } results to decide
    }

## Viewers.

viewers = Viewers
viewers-about = One link and one poster serve every round and every section.
print-poster = Print the poster
projector-link = Link for a TV or projector
poster-live = Scan for pairings, results and standings
poster-lasts = This code stays the same for the whole event.
revoke-poster = Revoke the poster
revoke-poster-warning = The poster and its link stop working, and you get new ones to hand out. The deputies’ links go on working.
links-are-local = This link works only on this computer. Under Addresses, enter addresses that other devices can reach.
the-link = Link

## Deputies.

deputies = Deputies
deputies-about = Each deputy enters results on a phone, from a link of their own. A result that disagrees with yours waits for you.
deputy-name = Deputy’s name
add-deputy = Add a deputy
# $most (Number)
bad-deputy-name = Enter the deputy’s name, in up to { $most } characters.
# $name (String)
deputy-name-taken = There is a deputy called { $name } already.
# $most (Number)
too-many-deputies = An event can have up to { $most } deputies, counting those whose links are revoked.
# $name (String)
link-for = Link for { $name }
deputy-link-about = Whoever has this link can enter results under this name. Let the deputy scan it, and do not put it on the wall.
show-link = Show the link
revoke-link = Revoke the link
revoked = Link revoked
# $name (String)
revoke-deputy-warning = { $name } can enter no more results. Those that have reached the desk stay; any that are still on the phone are listed there.
# $count (Number)
all-entries = Results from other devices ({ $count })
# Stands where a deputy’s name would.
other-laptop = the other laptop
section-gone = A section that has been removed
player-gone = a removed player
# $round (Number)
round-number = Round { $round }

## Disputes.

disputes = Results to decide
disputes-about = These came from another device and differ from what the event has now. Nothing changes until you choose.
# $count (Number)
results-wait =
    { $count ->
        [one] { $count } result from another device waits for your decision.
       *[other] { $count } results from other devices wait for your decision.
    }
# $sender (String), $result (String)
entered-by = From { $sender }: { $result }
# $result (String)
desk-has = At the desk: { $result }
desk-has-none = The desk has no result for this game. It was undone or cleared, or the game was paired anew or played on the other laptop.
not-paired-now = These two players have no published game in that round now.
# $result (String)
enter-result = Enter { $result }
# $result (String)
keep-result = Keep { $result }
leave-open = Leave it without a result
dismiss-entry = Dismiss
# $count (Number)
enter-missing =
    { $count ->
        [one] Enter the { $count } result that the desk lacks
       *[other] Enter the { $count } results that the desk lacks
    }
decline-all = Decline them all
# $count (Number)
decline-all-warning = The event stays as it is for all of these games ({ $count }). The declined results remain in the list under Deputies.

## The standby laptop.

standby = Standby laptop
standby-about = A second laptop holds a copy of the event, and can take over if this one fails.
copy-would-be-sent = A standby gets the whole event, with drafts and dates of birth. The copy is encrypted with a key that viewers and deputies do not have.
copy-is-sent = The whole event is being sent for a standby, encrypted with a key that viewers and deputies do not have.
set-up-standby = Set up a standby
show-standby-link = Show the standby’s link
standby-link = Link for the standby laptop
standby-link-about = Open this link on the second laptop. Whoever has it can read everything and take over the event. It cannot be revoked, except by ending live mode.
# $relay (String)
ask-to-stand-by = This laptop will connect to the relay at { $relay }, and keep a copy of the whole event in this browser.
become-standby = Make this laptop the standby
standing-by = This laptop follows the desk and cannot edit. Keep the event open here, or the copy falls behind.
no-copy-yet = Waiting for the desk’s copy.
become-desk = Take over as the desk
take-over-warning = This laptop becomes the desk, and the other one a standby as soon as it hears of it. If that one has results that this copy lacks, they are kept and shown to you.
stop-standing-by = Stop being the standby
stop-warning = This laptop forgets the keys. Its copy stays here as an ordinary event, and no longer follows the desk.
other-laptop-took-over = Another laptop has taken over as the desk. This one is now a standby.
other-version-kept = Two laptops edited this event while they were cut off from each other. Both versions are kept.
other-versions = Other versions
other-versions-about = Two laptops edited this event while they were cut off from each other. The version that gave way is kept whole, and is also listed on the start page. The desk is shown every result that differs.
# $number (Number)
open-version = Open version { $number }
hide-versions = Hide this notice

## Addresses, and the end.

addresses = Addresses
addresses-about = Both are part of every link. After a change, print the poster and hand out the links again. What a former relay holds is not withdrawn.
site-address = Address of Quadrille for other devices
bad-site = Enter a web address, such as http://192.168.1.20:8080/.
the-end = After the event
end-about = Ending live mode withdraws everything from the relay. If you do nothing, the last state can be read for 30 days.
end-live = End live mode
end-warning = All links stop working, and the list of who entered what is deleted. The event and its results stay here. Going live again gives new links.
withdrawing = Withdrawing the records from the relay…
forget-keys = Forget the keys
forget-warning = Whatever the relay still holds can then no longer be withdrawn. Those who have the links can read it for up to 30 days.
live-has-ended = Live mode has ended, and its records are withdrawn.
