//! GGRS's own socket listens on every interface, on a port chosen beforehand. This one stays on loopback.

use ggrs::{Message, NonBlockingSocket};
use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};

pub struct Loopback(UdpSocket);

impl Loopback {
    pub fn bind() -> io::Result<(Self, SocketAddr)> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        let address = socket.local_addr()?;
        Ok((Self(socket), address))
    }
}

impl NonBlockingSocket<SocketAddr> for Loopback {
    fn send_to(&mut self, message: &Message, address: &SocketAddr) {
        // GGRS sends again whatever is lost.
        _ = bincode::serialize(message).map(|bytes| self.0.send_to(&bytes, address));
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let mut buffer = [0; 4096];
        let mut messages = Vec::new();
        while let Ok((length, sender)) = self.0.recv_from(&mut buffer) {
            messages.extend(
                bincode::deserialize(&buffer[..length])
                    .ok()
                    .map(|message| (sender, message)),
            );
        }
        messages
    }
}
