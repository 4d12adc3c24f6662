# Run as root, with $user set. Makes the user and their home where the image lacks them, and changes nothing
# on a second run. It edits the files itself, since images differ in which of useradd and adduser they have.
set -e
if ! entry=$(grep -m1 "^$user:" /etc/passwd); then
    number=1000
    while cut -d: -f3 /etc/passwd /etc/group | grep -qx "$number"; do number=$((number + 1)); done
    group=$(grep -m1 "^$user:" /etc/group | cut -d: -f3)
    [[ $group ]] || echo "$user:x:$number:" >>/etc/group
    [[ ! -f /etc/shadow ]] || echo "$user:*:::::::" >>/etc/shadow
    entry=$user:x:$number:${group:-$number}::/home/$user:$BASH
    echo "$entry" >>/etc/passwd
fi
IFS=: read -r _ _ uid gid _ home _ <<<"$entry"
if [[ ! -e $home ]]; then
    mkdir -p "$home"
    [[ ! -d /etc/skel ]] || cp -a /etc/skel/. "$home"
    chown -hR "$uid:$gid" "$home"
fi
# The host knows a user's home by this one name.
[[ -e /home/$user || -L /home/$user ]] || { mkdir -p /home && ln -s "$home" "/home/$user"; }
